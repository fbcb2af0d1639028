-- CreateEnum
CREATE TYPE "SuggestionSource" AS ENUM ('model', 'remote', 'imported');

-- CreateTable
CREATE TABLE "TaggerModel" (
    "id" SERIAL NOT NULL,
    "projectId" INTEGER NOT NULL,
    "format" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "adopted" BOOLEAN NOT NULL,
    "data" BYTEA,
    "documentIds" INTEGER[],
    "textHashes" TEXT[],
    "documents" INTEGER NOT NULL,
    "heldOut" INTEGER NOT NULL,
    "score" DOUBLE PRECISION,
    "scoreBefore" DOUBLE PRECISION,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "TaggerModel_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SuggestionSet" (
    "documentId" INTEGER NOT NULL,
    "projectId" INTEGER NOT NULL,
    "source" "SuggestionSource" NOT NULL,
    "modelId" INTEGER,
    "marks" JSONB NOT NULL,

    CONSTRAINT "SuggestionSet_pkey" PRIMARY KEY ("documentId")
);

-- CreateTable
CREATE TABLE "RejectedSuggestion" (
    "annotationId" UUID NOT NULL,
    "start" INTEGER NOT NULL,
    "end" INTEGER NOT NULL,

    CONSTRAINT "RejectedSuggestion_pkey" PRIMARY KEY ("annotationId","start","end")
);

-- CreateTable
CREATE TABLE "RemoteTagger" (
    "projectId" INTEGER NOT NULL,
    "url" TEXT NOT NULL,
    "token" TEXT,
    "failure" JSONB,

    CONSTRAINT "RemoteTagger_pkey" PRIMARY KEY ("projectId")
);

-- CreateTable
CREATE TABLE "Experiment" (
    "projectId" INTEGER NOT NULL,
    "result" JSONB NOT NULL,
    "ranAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Experiment_pkey" PRIMARY KEY ("projectId")
);

-- CreateIndex
CREATE INDEX "TaggerModel_projectId_id_idx" ON "TaggerModel"("projectId", "id");

-- CreateIndex
CREATE INDEX "SuggestionSet_projectId_source_idx" ON "SuggestionSet"("projectId", "source");

-- AddForeignKey
ALTER TABLE "TaggerModel" ADD CONSTRAINT "TaggerModel_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SuggestionSet" ADD CONSTRAINT "SuggestionSet_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RejectedSuggestion" ADD CONSTRAINT "RejectedSuggestion_annotationId_fkey" FOREIGN KEY ("annotationId") REFERENCES "Annotation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RemoteTagger" ADD CONSTRAINT "RemoteTagger_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Experiment" ADD CONSTRAINT "Experiment_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;
