-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "LinkPurpose" AS ENUM ('setup', 'invitation', 'reset');

-- CreateEnum
CREATE TYPE "DocumentPurpose" AS ENUM ('work', 'gold', 'practice');

-- CreateEnum
CREATE TYPE "DocumentStatus" AS ENUM ('open', 'review', 'disputed', 'pending', 'incomplete', 'unlinked', 'finished');

-- CreateEnum
CREATE TYPE "AnnotationKind" AS ENUM ('annotator', 'final', 'gold');

-- CreateEnum
CREATE TYPE "AnnotationStatus" AS ENUM ('draft', 'returned', 'submitted', 'approved', 'skipped', 'withdrawn');

-- CreateEnum
CREATE TYPE "QueueOrder" AS ENUM ('imported', 'random', 'uncertain');

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('annotator', 'expert', 'lead');

-- CreateEnum
CREATE TYPE "JobStatus" AS ENUM ('queued', 'running', 'done', 'failed', 'cancelled');

-- CreateTable
CREATE TABLE "User" (
    "id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT,
    "admin" BOOLEAN NOT NULL DEFAULT false,
    "disabledAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastSeenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "projectId" INTEGER,
    "readOnly" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3),
    "lastUsedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ApiToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Link" (
    "id" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "purpose" "LinkPurpose" NOT NULL,
    "label" TEXT,
    "projectId" INTEGER,
    "role" "Role",
    "userId" UUID,
    "createdBy" UUID,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Link_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL,
    "value" JSONB NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "AuditEvent" (
    "id" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "action" TEXT NOT NULL,
    "userId" UUID,
    "projectId" INTEGER,
    "documentId" INTEGER,
    "details" JSONB NOT NULL DEFAULT '{}',

    CONSTRAINT "AuditEvent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Document" (
    "id" SERIAL NOT NULL,
    "projectId" INTEGER NOT NULL,
    "externalId" TEXT NOT NULL,
    "title" TEXT,
    "kind" TEXT,
    "group" TEXT,
    "metadata" JSON,
    "text" TEXT NOT NULL,
    "length" INTEGER NOT NULL,
    "purpose" "DocumentPurpose" NOT NULL DEFAULT 'work',
    "status" "DocumentStatus" NOT NULL DEFAULT 'open',
    "flagged" BOOLEAN NOT NULL DEFAULT false,
    "needed" INTEGER NOT NULL DEFAULT 1,
    "claimed" INTEGER NOT NULL DEFAULT 0,
    "priority" INTEGER NOT NULL DEFAULT 0,
    "uncertainty" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "lot" DOUBLE PRECISION NOT NULL DEFAULT random(),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Document_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Annotation" (
    "id" UUID NOT NULL,
    "projectId" INTEGER NOT NULL,
    "documentId" INTEGER NOT NULL,
    "kind" "AnnotationKind" NOT NULL,
    "ownerId" UUID,
    "status" "AnnotationStatus" NOT NULL DEFAULT 'draft',
    "revision" INTEGER NOT NULL DEFAULT 0,
    "imported" BOOLEAN NOT NULL DEFAULT false,
    "needsReview" BOOLEAN NOT NULL DEFAULT false,
    "aided" BOOLEAN NOT NULL DEFAULT false,
    "skipReason" TEXT,
    "spanCount" INTEGER NOT NULL DEFAULT 0,
    "activeMs" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "submittedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Annotation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Span" (
    "annotationId" UUID NOT NULL,
    "id" TEXT NOT NULL,
    "projectId" INTEGER NOT NULL,
    "documentId" INTEGER NOT NULL,
    "kind" "AnnotationKind" NOT NULL,
    "start" INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    "tag" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "term" TEXT NOT NULL,
    "attributes" JSONB NOT NULL,
    "concepts" JSONB,
    "noneFits" BOOLEAN NOT NULL DEFAULT false,
    "origin" TEXT NOT NULL,
    "question" TEXT,
    "guess" JSONB,
    "kept" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Span_pkey" PRIMARY KEY ("annotationId","id")
);

-- CreateTable
CREATE TABLE "Step" (
    "annotationId" UUID NOT NULL,
    "id" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "userId" UUID,
    "batchId" UUID,
    "remove" JSONB NOT NULL,
    "add" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Step_pkey" PRIMARY KEY ("annotationId","id")
);

-- CreateTable
CREATE TABLE "Batch" (
    "id" UUID NOT NULL,
    "projectId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "userId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "undoneAt" TIMESTAMPTZ(3),

    CONSTRAINT "Batch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Decision" (
    "id" SERIAL NOT NULL,
    "documentId" INTEGER NOT NULL,
    "start" INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    "userId" UUID,
    "batchId" UUID,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Guideline" (
    "id" TEXT NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "Guideline_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Project" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "guidelineId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" TIMESTAMPTZ(3),
    "annotatorsPerDocument" INTEGER NOT NULL DEFAULT 1,
    "doubleShare" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "queueOrder" "QueueOrder" NOT NULL DEFAULT 'imported',
    "reviewShare" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "requireConcepts" BOOLEAN NOT NULL DEFAULT false,
    "goldShare" DOUBLE PRECISION NOT NULL DEFAULT 0.05,
    "requireOnboarding" BOOLEAN NOT NULL DEFAULT false,
    "passMark" DOUBLE PRECISION NOT NULL DEFAULT 0.8,
    "suggestionsOn" BOOLEAN NOT NULL DEFAULT true,
    "unaidedShare" DOUBLE PRECISION NOT NULL DEFAULT 0,

    CONSTRAINT "Project_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Membership" (
    "projectId" INTEGER NOT NULL,
    "userId" UUID NOT NULL,
    "role" "Role" NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("projectId","userId")
);

-- CreateTable
CREATE TABLE "Job" (
    "id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "background" BOOLEAN NOT NULL DEFAULT false,
    "projectId" INTEGER,
    "userId" UUID,
    "payload" JSONB NOT NULL,
    "status" "JobStatus" NOT NULL DEFAULT 'queued',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "done" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "total" DOUBLE PRECISION,
    "result" JSONB,
    "error" JSONB,
    "cancelling" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "startAfter" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE INDEX "Session_userId_idx" ON "Session"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_hash_key" ON "ApiToken"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "Link_hash_key" ON "Link"("hash");

-- CreateIndex
CREATE INDEX "AuditEvent_projectId_id_idx" ON "AuditEvent"("projectId", "id");

-- CreateIndex
CREATE INDEX "AuditEvent_documentId_idx" ON "AuditEvent"("documentId");

-- CreateIndex
CREATE INDEX "Document_projectId_purpose_status_id_idx" ON "Document"("projectId", "purpose", "status", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Document_projectId_externalId_key" ON "Document"("projectId", "externalId");

-- CreateIndex
CREATE INDEX "Annotation_projectId_ownerId_status_idx" ON "Annotation"("projectId", "ownerId", "status");

-- CreateIndex
CREATE UNIQUE INDEX "Annotation_documentId_ownerId_key" ON "Annotation"("documentId", "ownerId");

-- CreateIndex
CREATE INDEX "Span_projectId_kind_tag_term_idx" ON "Span"("projectId", "kind", "tag", "term");

-- CreateIndex
CREATE INDEX "Step_batchId_idx" ON "Step"("batchId");

-- CreateIndex
CREATE INDEX "Batch_projectId_createdAt_idx" ON "Batch"("projectId", "createdAt");

-- CreateIndex
CREATE INDEX "Decision_documentId_idx" ON "Decision"("documentId");

-- CreateIndex
CREATE INDEX "Decision_batchId_idx" ON "Decision"("batchId");

-- CreateIndex
CREATE UNIQUE INDEX "Project_name_key" ON "Project"("name");

-- CreateIndex
CREATE INDEX "Membership_userId_idx" ON "Membership"("userId");

-- CreateIndex
CREATE INDEX "Job_status_idx" ON "Job"("status");

-- CreateIndex
CREATE INDEX "Job_projectId_kind_createdAt_idx" ON "Job"("projectId", "kind", "createdAt");

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Link" ADD CONSTRAINT "Link_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Link" ADD CONSTRAINT "Link_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Document" ADD CONSTRAINT "Document_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Annotation" ADD CONSTRAINT "Annotation_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Annotation" ADD CONSTRAINT "Annotation_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Step" ADD CONSTRAINT "Step_annotationId_fkey" FOREIGN KEY ("annotationId") REFERENCES "Annotation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Batch" ADD CONSTRAINT "Batch_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Project" ADD CONSTRAINT "Project_guidelineId_fkey" FOREIGN KEY ("guidelineId") REFERENCES "Guideline"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Job" ADD CONSTRAINT "Job_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A document has at most one final and one gold annotation.
CREATE UNIQUE INDEX "Annotation_one_of_kind" ON "Annotation" ("documentId", "kind") WHERE "kind" <> 'annotator';

CREATE INDEX "Document_claimable" ON "Document" ("projectId", "priority" DESC, "id")
  WHERE "purpose" = 'work' AND "claimed" < "needed" AND NOT "flagged";

ALTER TABLE "Span" ADD CONSTRAINT "Span_extent" CHECK (0 <= "start" AND "start" < "end");

-- Locks each annotation that a statement wrote spans to, then looks for overlaps in it.
CREATE FUNCTION refuse_overlaps() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  touched uuid[] := ARRAY(SELECT DISTINCT "annotationId" FROM written);
BEGIN
  IF cardinality(touched) > (
    SELECT count(*) FROM (SELECT FROM "Annotation" WHERE "id" = ANY (touched) ORDER BY "id" FOR NO KEY UPDATE) locked
  ) THEN
    RAISE foreign_key_violation USING MESSAGE = 'a span belongs to no annotation';
  END IF;
  IF EXISTS (
    SELECT FROM unnest(touched) AS annotation (id), LATERAL (
      SELECT "start", lag("end") OVER (ORDER BY "start") AS previous FROM "Span" WHERE "annotationId" = annotation.id
    ) ordered WHERE "start" < previous
  ) THEN
    RAISE exclusion_violation USING MESSAGE = 'no-nesting: two spans overlap';
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER "Span_inserted" AFTER INSERT ON "Span" REFERENCING NEW TABLE AS written
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_overlaps();
CREATE TRIGGER "Span_updated" AFTER UPDATE ON "Span" REFERENCING NEW TABLE AS written
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_overlaps();

CREATE FUNCTION delete_spans() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM "Span" WHERE "annotationId" = ANY (ARRAY(SELECT "id" FROM gone));
  RETURN NULL;
END $$;

CREATE TRIGGER "Annotation_deleted" AFTER DELETE ON "Annotation" REFERENCING OLD TABLE AS gone
  FOR EACH STATEMENT EXECUTE FUNCTION delete_spans();

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE insufficient_privilege USING MESSAGE = 'the audit log is append-only';
END $$;

CREATE TRIGGER "AuditEvent_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "AuditEvent"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
