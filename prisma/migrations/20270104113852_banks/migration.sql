-- CreateTable
CREATE TABLE "Bank" (
    "id" SERIAL NOT NULL,
    "version" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "licence" TEXT NOT NULL,
    "jppb" BOOLEAN NOT NULL DEFAULT false,
    "rows" INTEGER NOT NULL,
    "terms" INTEGER NOT NULL,
    "statistics" JSONB NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Bank_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "BankChunk" (
    "bankId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "rows" TEXT NOT NULL,
    "keys" TEXT NOT NULL,

    CONSTRAINT "BankChunk_pkey" PRIMARY KEY ("bankId","position")
);

-- CreateTable
CREATE TABLE "ProjectBank" (
    "projectId" INTEGER NOT NULL,
    "bankId" INTEGER NOT NULL,

    CONSTRAINT "ProjectBank_pkey" PRIMARY KEY ("projectId","bankId")
);

-- CreateTable
CREATE TABLE "Upload" (
    "id" UUID NOT NULL,
    "projectId" INTEGER,
    "name" TEXT NOT NULL,
    "size" INTEGER,
    "preview" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "UploadPart" (
    "uploadId" UUID NOT NULL,
    "start" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "UploadPart_pkey" PRIMARY KEY ("uploadId","start")
);

-- CreateIndex
CREATE UNIQUE INDEX "Bank_version_key" ON "Bank"("version");

-- CreateIndex
CREATE UNIQUE INDEX "Bank_name_key" ON "Bank"("name");

-- AddForeignKey
ALTER TABLE "BankChunk" ADD CONSTRAINT "BankChunk_bankId_fkey" FOREIGN KEY ("bankId") REFERENCES "Bank"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ProjectBank" ADD CONSTRAINT "ProjectBank_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ProjectBank" ADD CONSTRAINT "ProjectBank_bankId_fkey" FOREIGN KEY ("bankId") REFERENCES "Bank"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Upload" ADD CONSTRAINT "Upload_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UploadPart" ADD CONSTRAINT "UploadPart_uploadId_fkey" FOREIGN KEY ("uploadId") REFERENCES "Upload"("id") ON DELETE CASCADE ON UPDATE CASCADE;
