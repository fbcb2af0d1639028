import type pg from 'pg';
import type { TaggedDocument } from '@/lib/core/document';
import { statusOfSpans } from '@/lib/core/merge';
import { newId, type Mark, type Span } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import type { Scope } from '../access/authorize';
import { settleDocuments } from '../annotations/settle';
import { spanRow } from '../annotations/span-rows';
import { copyRows } from '../database/copy';
import type { DocumentPurpose, Project } from '../database/generated/client';
import { sql } from '../database/pool';

export interface StoreOptions {
  /** The spans of a gold or practice document are its answers. */
  purpose?: DocumentPurpose;
  /** The spans are this user's submitted work, not the final annotation. */
  ownerId?: string;
}

/** How many annotators a document gets, by its `lot`. */
export function annotatorsNeeded({ annotatorsPerDocument, doubleShare }: Project, lot: number): number {
  return Math.max(annotatorsPerDocument, lot < doubleShare ? 2 : 1);
}

/**
 * Stores new documents, whose spans obey the rules, within the caller's transaction. Gives their ids, in order.
 * A work document without spans goes to the queue. Pass about a thousand at a time.
 */
export async function storeDocuments(
  client: pg.PoolClient,
  scope: Scope,
  documents: readonly TaggedDocument<Mark & Partial<Span>>[],
  { purpose = 'work', ownerId }: StoreOptions = {},
): Promise<number[]> {
  const { project, guideline } = scope;
  const reserved = await sql<{ id: number }>(
    client,
    `SELECT nextval('"Document_id_seq"')::int AS id FROM generate_series(1, $1)`,
    [documents.length],
  );
  const kind = purpose !== 'work' ? ('gold' as const) : ownerId ? ('annotator' as const) : ('final' as const);
  const now = new Date();
  const rows = documents.map(({ id: externalId, title, kind: documentKind, group, metadata, ...document }, index) => {
    const { id } = reserved[index]!;
    const text = new Text(document.text);
    const spans = document.spans.map((mark, place): Span => ({ ...mark, id: `i${place}`, origin: 'import' }));
    const owner =
      spans.length || kind === 'gold' ? { id: newId(), projectId: project.id, documentId: id, kind } : undefined;
    const status = owner?.kind === 'final' ? statusOfSpans(guideline, text, spans, project.requireConcepts) : 'open';
    const lot = Math.random();
    const needed = owner && owner.kind !== 'annotator' ? 0 : annotatorsNeeded(project, lot);
    const finishedAt = status === 'finished' ? now : null;
    const described = { externalId, title, kind: documentKind, group, metadata, text: text.value, length: text.length };
    const handedIn = ownerId ? { ownerId, status: 'submitted', submittedAt: now } : {};
    return {
      document: { id, projectId: project.id, ...described, purpose, status, needed, lot, finishedAt },
      annotation: owner && { ...owner, ...handedIn, imported: true, spanCount: spans.length },
      spans: owner ? spans.map((span) => spanRow(owner, text, span)) : [],
    };
  });
  await copyRows(
    client,
    'Document',
    rows.map((row) => row.document),
  );
  await copyRows(
    client,
    'Annotation',
    rows.flatMap((row) => row.annotation ?? []),
  );
  await copyRows(
    client,
    'Span',
    rows.flatMap((row) => row.spans),
  );
  const ids = reserved.map(({ id }) => id);
  if (kind === 'annotator') await settleDocuments(client, scope, ids);
  return ids;
}
