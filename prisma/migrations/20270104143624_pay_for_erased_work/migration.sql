-- CreateTable
CREATE TABLE "ErasedWork" (
    "id" SERIAL NOT NULL,
    "projectId" INTEGER NOT NULL,
    "ownerId" UUID NOT NULL,
    "documents" INTEGER NOT NULL,
    "spans" INTEGER NOT NULL,
    "activeMs" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ErasedWork_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ErasedWork_projectId_idx" ON "ErasedWork"("projectId");

-- AddForeignKey
ALTER TABLE "ErasedWork" ADD CONSTRAINT "ErasedWork_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;
