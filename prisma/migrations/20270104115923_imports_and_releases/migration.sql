-- CreateTable
CREATE TABLE "Import" (
    "id" UUID NOT NULL,
    "projectId" INTEGER NOT NULL,
    "userId" UUID NOT NULL,
    "summary" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Import_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImportNotice" (
    "importId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "documentId" INTEGER,
    "code" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "place" TEXT NOT NULL,
    "message" JSONB NOT NULL,

    CONSTRAINT "ImportNotice_pkey" PRIMARY KEY ("importId","number")
);

-- CreateTable
CREATE TABLE "Export" (
    "id" UUID NOT NULL,
    "projectId" INTEGER NOT NULL,
    "userId" UUID NOT NULL,
    "choices" JSONB NOT NULL,
    "leftOut" JSONB NOT NULL,
    "summary" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Export_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Release" (
    "id" UUID NOT NULL,
    "projectId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "guidelineId" TEXT NOT NULL,
    "choices" JSONB NOT NULL,
    "facts" JSONB NOT NULL,
    "issue" INTEGER NOT NULL DEFAULT 1,
    "reissues" JSONB NOT NULL DEFAULT '[]',
    "archive" JSONB,
    "statistics" JSONB,
    "card" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Release_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReleaseDocument" (
    "releaseId" UUID NOT NULL,
    "documentId" INTEGER NOT NULL,
    "suggested" INTEGER NOT NULL,
    "digest" UUID NOT NULL,
    "spans" JSON NOT NULL,

    CONSTRAINT "ReleaseDocument_pkey" PRIMARY KEY ("releaseId","documentId")
);

-- CreateTable
CREATE TABLE "ReleasePart" (
    "releaseId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "ReleasePart_pkey" PRIMARY KEY ("releaseId","number")
);

-- CreateIndex
CREATE INDEX "Import_projectId_createdAt_idx" ON "Import"("projectId", "createdAt");

-- CreateIndex
CREATE INDEX "ImportNotice_importId_code_number_idx" ON "ImportNotice"("importId", "code", "number");

-- CreateIndex
CREATE INDEX "ImportNotice_documentId_idx" ON "ImportNotice"("documentId");

-- CreateIndex
CREATE INDEX "Export_projectId_createdAt_idx" ON "Export"("projectId", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Release_projectId_name_key" ON "Release"("projectId", "name");

-- CreateIndex
CREATE INDEX "ReleaseDocument_documentId_idx" ON "ReleaseDocument"("documentId");

-- AddForeignKey
ALTER TABLE "Import" ADD CONSTRAINT "Import_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportNotice" ADD CONSTRAINT "ImportNotice_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportNotice" ADD CONSTRAINT "ImportNotice_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Export" ADD CONSTRAINT "Export_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Release" ADD CONSTRAINT "Release_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReleaseDocument" ADD CONSTRAINT "ReleaseDocument_releaseId_fkey" FOREIGN KEY ("releaseId") REFERENCES "Release"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReleaseDocument" ADD CONSTRAINT "ReleaseDocument_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReleasePart" ADD CONSTRAINT "ReleasePart_releaseId_fkey" FOREIGN KEY ("releaseId") REFERENCES "Release"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Uncompressed, so that a slice of a part can be read by itself.
ALTER TABLE "UploadPart" ALTER COLUMN "bytes" SET STORAGE EXTERNAL;
ALTER TABLE "ReleasePart" ALTER COLUMN "bytes" SET STORAGE EXTERNAL;
