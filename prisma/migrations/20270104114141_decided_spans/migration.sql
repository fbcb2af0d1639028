
-- Spans whose concepts a person has decided, which the ranker learns from.
CREATE INDEX "Span_decided" ON "Span" ("projectId", "term", "documentId") INCLUDE ("kind", "tag")
  WHERE "concepts" IS NOT NULL OR "noneFits";
