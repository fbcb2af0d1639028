import type pg from 'pg';
import type { TaggedDocument } from '@/lib/core/document';
import { statusOfSpans } from '@/lib/core/merge';
import { newId, type Mark, type Span } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import type { Scope } from '../access/authorize';
import { settleDocuments } from '../annotations/settle';
import { copyRows } from '../database/copy';
import type { AnnotationKind, DocumentPurpose, Project } from '../database/generated/client';
import { sql } from '../database/pool';
import { searchRow } from '../search/search-text';
import { copySpans } from './copy-spans';

export interface StoreOptions {
  /** The spans of a gold or practice document are its answers. */
  purpose?: DocumentPurpose;
  /** The spans are this user's submitted work, not the final annotation. */
  ownerId?: string;
  /** A work document without spans has been read, and holds nothing to tag. */
  finishEmpty?: boolean;
}

type Stored = TaggedDocument<Mark & Partial<Span>>;

/** How many annotators a document gets, by its `lot`. */
export function annotatorsNeeded({ annotatorsPerDocument, doubleShare }: Project, lot: number): number {
  return Math.max(annotatorsPerDocument, lot < doubleShare ? 2 : 1);
}

export const kindOf = ({ purpose = 'work', ownerId }: StoreOptions): AnnotationKind =>
  purpose !== 'work' ? 'gold' : ownerId ? 'annotator' : 'final';

/** Whether a document's spans make an annotation. If not, it is only text. */
export const isAnnotated = (document: Stored, options: StoreOptions): boolean =>
  Boolean(document.spans.length || options.finishEmpty) || kindOf(options) === 'gold';

function annotate({ project }: Scope, documentId: number, document: Stored, options: StoreOptions) {
  const text = new Text(document.text);
  const owner = { id: newId(), projectId: project.id, documentId, kind: kindOf(options) };
  return { text, spans: document.spans, owner: isAnnotated(document, options) ? owner : undefined };
}

async function copyAnnotations(client: pg.PoolClient, all: ReturnType<typeof annotate>[], { ownerId }: StoreOptions) {
  const handedIn = ownerId ? { ownerId, status: 'submitted', submittedAt: new Date() } : {};
  const made = all.flatMap(({ owner, text, spans }) => (owner ? { owner, text, spans } : []));
  if (!made.length) return;
  await copyRows(
    client,
    'Annotation',
    made.map(({ owner, spans }) => ({ ...owner, ...handedIn, imported: true, spanCount: spans.length })),
  );
  await copySpans(client, made);
}

/**
 * Stores new documents, whose spans obey the rules, within the caller's transaction. Gives their ids, in order.
 * A work document without spans goes to the queue. Pass about a thousand at a time.
 */
export async function storeDocuments(
  client: pg.PoolClient,
  scope: Scope,
  documents: readonly Stored[],
  options: StoreOptions = {},
): Promise<number[]> {
  const { project, guideline } = scope;
  const { purpose = 'work' } = options;
  const reserved = await sql<{ id: number }>(
    client,
    `SELECT nextval('"Document_id_seq"')::int AS id FROM generate_series(1, $1)`,
    [documents.length],
  );
  const ids = reserved.map(({ id }) => id);
  const annotated = documents.map((document, index) => annotate(scope, ids[index]!, document, options));
  const now = new Date();
  const rows = documents.map(({ id: externalId, title, kind, group, metadata }, index) => {
    const { text, spans, owner } = annotated[index]!;
    const status =
      owner?.kind === 'final' ? statusOfSpans(guideline, text, spans as Span[], project.requireConcepts) : 'open';
    const lot = Math.random();
    const needed = owner && owner.kind !== 'annotator' ? 0 : annotatorsNeeded(project, lot);
    const finishedAt = status === 'finished' ? now : null;
    const described = { externalId, title, kind, group, metadata, text: text.value, length: text.length };
    return { id: ids[index], projectId: project.id, ...described, purpose, status, needed, lot, finishedAt };
  });
  await copyRows(client, 'Document', rows);
  await copyRows(
    client,
    'SearchText',
    documents.map(({ text }, index) => searchRow(project.id, ids[index]!, text)),
  );
  await copyAnnotations(client, annotated, options);
  if (kindOf(options) === 'annotator') await settleDocuments(client, scope, ids);
  return ids;
}

/** Adds an annotation to each of the locked work documents, by id. For a final or gold one, they have no other. */
export async function storeAnnotations(
  client: pg.PoolClient,
  scope: Scope,
  documents: ReadonlyMap<number, Stored>,
  options: StoreOptions = {},
): Promise<void> {
  const ids = [...documents.keys()];
  const annotated = Array.from(documents, ([id, document]) => annotate(scope, id, document, options));
  await copyAnnotations(client, annotated, options);
  if (kindOf(options) !== 'annotator') {
    await sql(client, 'UPDATE "Document" SET needed = 0, purpose = $2 WHERE id = ANY ($1::int[])', [
      ids,
      options.purpose ?? 'work',
    ]);
  }
  await settleDocuments(client, scope, ids);
}
