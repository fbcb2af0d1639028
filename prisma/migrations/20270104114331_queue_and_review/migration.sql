-- AlterTable
ALTER TABLE "Document" ADD COLUMN     "neededByHand" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Annotation" ADD COLUMN     "handOver" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "ReviewComment" (
    "id" SERIAL NOT NULL,
    "annotationId" UUID NOT NULL,
    "start" INTEGER,
    "end" INTEGER,
    "text" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ReviewComment_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ReviewComment_annotationId_idx" ON "ReviewComment"("annotationId");

-- AddForeignKey
ALTER TABLE "ReviewComment" ADD CONSTRAINT "ReviewComment_annotationId_fkey" FOREIGN KEY ("annotationId") REFERENCES "Annotation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE INDEX "Document_claimable_random" ON "Document" ("projectId", "priority" DESC, "lot")
  WHERE "purpose" = 'work' AND "claimed" < "needed" AND NOT "flagged";
CREATE INDEX "Document_claimable_uncertain" ON "Document" ("projectId", "priority" DESC, "uncertainty" DESC, "id")
  WHERE "purpose" = 'work' AND "claimed" < "needed" AND NOT "flagged";

-- The document list filters and counts from this index alone, without reading any text.
CREATE INDEX "Document_listed" ON "Document" ("projectId", "id") INCLUDE ("purpose", "status", "kind", "externalId")
  WHERE "purpose" <> 'practice';
CREATE INDEX "Document_flagged" ON "Document" ("projectId", "id") WHERE "flagged";

CREATE INDEX "Annotation_unsubmitted" ON "Annotation" ("projectId", "status")
  WHERE "kind" = 'annotator' AND "status" IN ('draft', 'returned', 'skipped');
CREATE INDEX "Annotation_handed_in" ON "Annotation" ("projectId", "status", "documentId", "id") INCLUDE ("ownerId", "needsReview")
  WHERE "kind" = 'annotator' AND "status" IN ('submitted', 'approved', 'returned');
