-- CreateTable
CREATE TABLE "SearchText" (
    "documentId" INTEGER NOT NULL,
    "projectId" INTEGER NOT NULL,
    "signature" BYTEA NOT NULL,
    "folded" TEXT NOT NULL,

    CONSTRAINT "SearchText_pkey" PRIMARY KEY ("documentId")
);

-- CreateTable
CREATE TABLE "BulkPart" (
    "batchId" UUID NOT NULL,
    "editId" UUID NOT NULL,
    "action" TEXT NOT NULL,
    "spans" INTEGER NOT NULL,

    CONSTRAINT "BulkPart_pkey" PRIMARY KEY ("batchId")
);

-- CreateTable
CREATE TABLE "Finding" (
    "projectId" INTEGER NOT NULL,
    "documentId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "start" INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    "rank" INTEGER NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "kind" TEXT NOT NULL,
    "proposal" JSONB NOT NULL,
    "reasons" JSONB NOT NULL,
    "staleAt" INTEGER,

    CONSTRAINT "Finding_pkey" PRIMARY KEY ("documentId","key")
);

-- CreateTable
CREATE TABLE "Dismissal" (
    "documentId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,

    CONSTRAINT "Dismissal_pkey" PRIMARY KEY ("documentId","key")
);

-- CreateIndex
CREATE INDEX "SearchText_projectId_documentId_idx" ON "SearchText"("projectId", "documentId");

-- CreateIndex
CREATE INDEX "Finding_projectId_rank_idx" ON "Finding"("projectId", "rank");

-- AddForeignKey
ALTER TABLE "SearchText" ADD CONSTRAINT "SearchText_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BulkPart" ADD CONSTRAINT "BulkPart_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Finding" ADD CONSTRAINT "Finding_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Dismissal" ADD CONSTRAINT "Dismissal_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The signature stays in the row, and a long text moves out of it without the cost of compression.
ALTER TABLE "SearchText" ALTER "signature" SET STORAGE MAIN, ALTER "folded" SET STORAGE EXTERNAL;

-- A full signature rules nothing out.
INSERT INTO "SearchText" ("documentId", "projectId", "signature", "folded")
SELECT "id", "projectId", '\xff', translate(lower(normalize("text", NFKC)),
  'ぁあぃいぅうぇえぉおかがきぎくぐけげこごさざしじすずせぜそぞただちぢっつづてでとどなにぬねのはばぱひびぴふぶぷへべぺほぼぽまみむめもゃやゅゆょよらりるれろゎわゐゑをんゔゕゖς',
  'ァアィイゥウェエォオカガキギクグケゲコゴサザシジスズセゼソゾタダチヂッツヅテデトドナニヌネノハバパヒビピフブプヘベペホボポマミムメモャヤュユョヨラリルレロヮワヰヱヲンヴヵヶσ')
FROM "Document";

CREATE INDEX "Span_value" ON "Span" ("projectId", jsonb_hash("attributes" - 'correction')) WHERE "attributes" <> '{}';
CREATE INDEX "Span_concepts" ON "Span" USING gin ("concepts" jsonb_path_ops) WHERE "concepts" IS NOT NULL;
