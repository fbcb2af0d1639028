-- CreateTable
CREATE TABLE "Ruling" (
    "id" UUID NOT NULL,
    "projectId" INTEGER NOT NULL,
    "batchId" UUID,
    "outcome" TEXT,
    "tag" TEXT,
    "concepts" JSONB,
    "note" TEXT,
    "settled" INTEGER NOT NULL DEFAULT 0,
    "published" BOOLEAN NOT NULL DEFAULT true,
    "userId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Ruling_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RulingTerm" (
    "id" SERIAL NOT NULL,
    "rulingId" UUID NOT NULL,
    "projectId" INTEGER NOT NULL,
    "documentId" INTEGER,
    "text" TEXT NOT NULL,
    "term" TEXT NOT NULL,
    "pieces" JSONB,
    "listed" BOOLEAN NOT NULL,

    CONSTRAINT "RulingTerm_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Referral" (
    "documentId" INTEGER NOT NULL,
    "start" INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    "projectId" INTEGER NOT NULL,
    "expertId" UUID,
    "note" TEXT,

    CONSTRAINT "Referral_pkey" PRIMARY KEY ("documentId","start","end")
);

-- CreateTable
CREATE TABLE "GuidelineUpgrade" (
    "id" UUID NOT NULL,
    "projectId" INTEGER NOT NULL,
    "fromId" TEXT NOT NULL,
    "toId" TEXT NOT NULL,
    "renames" JSONB NOT NULL,
    "converted" INTEGER NOT NULL,
    "userId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "GuidelineUpgrade_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Ruling_projectId_createdAt_idx" ON "Ruling"("projectId", "createdAt");

-- CreateIndex
CREATE INDEX "Ruling_batchId_idx" ON "Ruling"("batchId");

-- CreateIndex
CREATE INDEX "RulingTerm_projectId_term_idx" ON "RulingTerm"("projectId", "term");

-- CreateIndex
CREATE INDEX "RulingTerm_rulingId_idx" ON "RulingTerm"("rulingId");

-- CreateIndex
CREATE INDEX "RulingTerm_documentId_idx" ON "RulingTerm"("documentId");

-- CreateIndex
CREATE INDEX "Referral_projectId_idx" ON "Referral"("projectId");

-- CreateIndex
CREATE INDEX "GuidelineUpgrade_projectId_createdAt_idx" ON "GuidelineUpgrade"("projectId", "createdAt");

-- AddForeignKey
ALTER TABLE "Ruling" ADD CONSTRAINT "Ruling_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ruling" ADD CONSTRAINT "Ruling_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RulingTerm" ADD CONSTRAINT "RulingTerm_rulingId_fkey" FOREIGN KEY ("rulingId") REFERENCES "Ruling"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RulingTerm" ADD CONSTRAINT "RulingTerm_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Referral" ADD CONSTRAINT "Referral_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GuidelineUpgrade" ADD CONSTRAINT "GuidelineUpgrade_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE INDEX "Span_asked" ON "Span" ("projectId", "term") WHERE "kind" = 'final' AND "question" IS NOT NULL;
