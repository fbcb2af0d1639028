import * as z from 'zod';
import { markSchema } from '@/lib/core/span-schema';
import { Text, type Extent } from '@/lib/core/text';
import type { LeadScope } from '../access/authorize';
import { loadSpans } from '../annotations/span-rows';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { DocumentStatus } from '../database/generated/enums';
import { pool, sql } from '../database/pool';
import { notFound } from '../failures';

export const documentSchema = z.object({
  documentId: z.int(),
  id: z.string(),
  title: z.string().nullable(),
  kind: z.string().nullable(),
  group: z.string().nullable(),
  metadata: z.unknown(),
  status: z.enum([...Object.values(DocumentStatus), 'gold']),
  flagged: z.boolean(),
  text: z.string(),
  spans: z.array(markSchema.extend({ text: z.string() })),
});

/** Documents in the shape of the JSONL format, each with its final spans as they stand, or its gold answers. */
export async function readDocuments(scope: LeadScope, ids: number[]): Promise<z.infer<typeof documentSchema>[]> {
  const documents = await db().document.findMany({
    where: { id: { in: ids }, projectId: scope.project.id, purpose: { not: 'practice' } },
    include: { annotations: { where: { kind: { not: 'annotator' } }, select: { id: true } } },
    orderBy: { id: 'asc' },
  });
  if (!documents.length) return [];
  const loaded = await loadSpans(
    pool(),
    documents.flatMap(({ annotations }) => annotations.map(({ id }) => id)),
  );
  await audit(scope, { action: 'documents.view', details: { documentIds: documents.map(({ id }) => id) } });
  return documents.map(({ id: documentId, externalId: id, title, kind, group, metadata, flagged, ...document }) => {
    const text = new Text(document.text);
    const spans = document.annotations
      .flatMap((annotation) => loaded.get(annotation.id)!)
      .map(({ start, end, tag, attributes, concepts = [], noneFits }) => {
        return { start, end, tag, text: text.slice(start, end), attributes, concepts, noneFits };
      });
    const status = document.purpose === 'gold' ? 'gold' : document.status;
    return { documentId, id, title, kind, group, metadata, status, flagged, text: text.value, spans };
  });
}

/** Who reported personal data, and where, the latest first. */
function flagsOf(documentId: number) {
  return sql<{ at: Date; name: string | null; place: Partial<Extent> }>(
    pool(),
    `SELECT e.at, u.name, e.details AS place FROM "AuditEvent" e LEFT JOIN "User" u ON u.id = e."userId"
     WHERE e."documentId" = $1 AND e.action = 'document.flag' ORDER BY e.id DESC LIMIT 20`,
    [documentId],
  );
}

/** A document with all the work on it, and the spans of one annotation: the one asked for, or else the final or gold one. */
export async function inspectDocument(scope: LeadScope, id: number, annotationId?: string) {
  const document = await db().document.findUnique({
    where: { id, projectId: scope.project.id, purpose: { not: 'practice' } },
    include: {
      annotations: {
        include: { owner: { select: { name: true } } },
        orderBy: [{ kind: 'desc' }, { createdAt: 'asc' }],
      },
    },
  });
  if (!document) throw notFound();
  const shown = document.annotations.find((annotation) => annotation.id === annotationId) ?? document.annotations[0];
  const spans = shown ? (await loadSpans(pool(), [shown.id])).get(shown.id)! : [];
  await audit(scope, { action: 'document.view', documentId: id });
  return { document, shownId: shown?.id, spans, flags: document.flagged ? await flagsOf(id) : [] };
}
