-- CreateIndex
CREATE INDEX "AuditEvent_action_idx" ON "AuditEvent"("action");

-- CreateIndex
CREATE INDEX "AuditEvent_userId_idx" ON "AuditEvent"("userId");

-- CreateIndex
CREATE INDEX "AuditEvent_at_idx" ON "AuditEvent" USING BRIN ("at");

-- The Pending queue and the concept desk are read from these alone. They name the built-in guideline's tags, since an
-- index of every span would slow imports. With other names the same queries use "Span_projectId_kind_tag_term_idx".
CREATE INDEX "Span_pending" ON "Span" ("projectId", "kind", "term") INCLUDE ("tag", "kept", "documentId", "start", "end", "annotationId")
  WHERE "tag" = 'P';
CREATE INDEX "Span_unlinked" ON "Span" ("projectId", "term", "documentId", "start")
  WHERE "kind" = 'final' AND "tag" = 'D' AND "concepts" IS NULL AND NOT "noneFits";

-- The audit log's filters.
CREATE INDEX "AuditEvent_listed_documents" ON "AuditEvent" USING gin (("details" -> 'documentIds') jsonb_path_ops)
  WHERE "details" -> 'documentIds' IS NOT NULL;
