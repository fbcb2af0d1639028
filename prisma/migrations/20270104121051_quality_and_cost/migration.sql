-- AlterTable
ALTER TABLE "Project" ADD COLUMN     "currency" TEXT NOT NULL DEFAULT 'JPY',
ADD COLUMN     "timeZone" TEXT NOT NULL DEFAULT 'Asia/Tokyo';

-- CreateTable
CREATE TABLE "Snapshot" (
    "projectId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "version" BIGINT NOT NULL,
    "data" JSON NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Snapshot_pkey" PRIMARY KEY ("projectId","name")
);

-- CreateTable
CREATE TABLE "Rate" (
    "id" SERIAL NOT NULL,
    "projectId" INTEGER NOT NULL,
    "userId" UUID,
    "month" TEXT NOT NULL,
    "perDocument" DECIMAL(14,4) NOT NULL,
    "perSpan" DECIMAL(14,4) NOT NULL,
    "perHour" DECIMAL(14,4) NOT NULL,

    CONSTRAINT "Rate_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Rate_projectId_idx" ON "Rate"("projectId");

-- AddForeignKey
ALTER TABLE "Snapshot" ADD CONSTRAINT "Snapshot_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rate" ADD CONSTRAINT "Rate_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;
