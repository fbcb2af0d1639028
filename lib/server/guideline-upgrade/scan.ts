import type { Mark } from '@/lib/core/spans';
import type { LeadScope } from '../access/authorize';
import { pool, sql } from '../database/pool';
import { inChunks } from '../documents/chunks';
import type { Progress } from '../jobs/run-job';
import { changedTags, defaultTarget, misfitOf, type Misfit, type Target, type Versions } from './misfits';

export interface SpanAddress {
  annotationId: string;
  id: string;
}

/** A kind of misfit with its extent in a project. It quotes nothing, so a job's result may hold it. */
export interface Impact extends Misfit {
  spans: number;
  documents: number;
  examples: SpanAddress[];
  target: Target;
}

const EXAMPLES = 20;

/** Looks at every span of every annotation, drafts and gold included. Gives the misfits, and the documents that hold them. */
export async function scanProject({ project }: LeadScope, versions: Versions, progress: Progress) {
  const tags = changedTags(versions);
  const documents = await sql<{ id: number }>(
    pool(),
    'SELECT id FROM "Document" WHERE "projectId" = $1 AND $2 ORDER BY id',
    [project.id, tags.length > 0],
  );
  const found = new Map<string, Impact>();
  const lastDocument = new Map<string, number>();
  const documentIds = new Set<number>();
  let done = 0;
  for (const chunk of inChunks(documents)) {
    await progress(done, documents.length);
    done += chunk.length;
    const spans = await sql<Mark & SpanAddress & { documentId: number; text: string }>(
      pool(),
      `SELECT s.* FROM "Annotation" a, LATERAL (
         SELECT "annotationId", id, "documentId", tag, text, attributes, concepts, "noneFits" FROM "Span"
         WHERE "annotationId" = a.id AND tag = ANY ($2) ORDER BY start) s
       WHERE a."documentId" = ANY ($1::int[]) ORDER BY a."documentId"`,
      [chunk.map(({ id }) => id), tags],
    );
    for (const { annotationId, id, documentId, text, ...span } of spans) {
      const misfit = misfitOf(versions, text, span);
      if (!misfit) continue;
      const { key } = misfit;
      if (!found.has(key))
        found.set(key, { ...misfit, spans: 0, documents: 0, examples: [], target: defaultTarget(versions, misfit) });
      const impact = found.get(key)!;
      impact.spans++;
      if (lastDocument.get(key) === documentId) continue;
      lastDocument.set(key, documentId);
      documentIds.add(documentId);
      if (++impact.documents <= EXAMPLES) impact.examples.push({ annotationId, id });
    }
  }
  return { impacts: [...found.values()].sort((a, b) => b.spans - a.spans), documentIds };
}
