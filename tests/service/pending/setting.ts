import { placeOf } from '@/lib/core/rulings';
import type { Span } from '@/lib/core/spans';
import { makeStep } from '@/lib/core/steps';
import type { ExpertScope, LeadScope } from '@/lib/server/access/authorize';
import { undoBatch } from '@/lib/server/annotations/batches';
import { saveSteps } from '@/lib/server/annotations/save-steps';
import { transaction } from '@/lib/server/database/pool';
import { listOccurrences, listQueue } from '@/lib/server/pending/list-queue';
import { addDocuments, finalOf, makeProject } from '../../support/fixtures';

/** A project with imported documents, and a way to read their final annotations back. */
export async function projectWith(...sources: string[]) {
  const lead = await makeProject();
  const ids = await addDocuments(lead, sources);
  const finals = async () => (await Promise.all(ids.map((id) => finalOf(lead, id)))).map(({ xml }) => xml);
  return { lead, ids, finals };
}

export const placesOf = async (scope: ExpertScope, term: string) => (await listOccurrences(scope, term)).map(placeOf);

export const termsOf = async (scope: ExpertScope, view?: 'passed' | 'kept') =>
  (await listQueue(scope, { view })).terms.map(({ text, count }) => `${text} ${count}`);

export const undo = (scope: ExpertScope, batchId: string) => transaction((client) => undoBatch(client, scope, batchId));

/** Changes the first span of a document's final annotation. */
export async function amendFirst(lead: LeadScope, documentId: number, changes: Partial<Span>): Promise<void> {
  const { annotationId, spans } = await finalOf(lead, documentId);
  await saveSteps(lead, annotationId!, [makeStep([spans[0]!], [{ ...spans[0]!, ...changes }])]);
}
