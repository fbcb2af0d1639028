import type { TaggedDocument } from '@/lib/core/document';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { sql, transaction } from '../database/pool';
import { scheduleLearning } from './schedule';
import { HAS_ANSWERS, storeSets } from './store-sets';
import { textHash } from './training-set';

const BATCH = 500;

/** Counts of documents, and of the spans in those that were taken. */
export interface SuggestionImport {
  documents: number;
  spans: number;
  /** No document has that id and that very text. */
  unmatched: number;
  /** The document has answers already, which the file might repeat. */
  withheld: number;
}

/** Stores another system's spans as the suggestions of the documents with the same id and text: all of them or none. */
export function importSuggestions(
  scope: LeadScope,
  documents: AsyncIterable<TaggedDocument> | Iterable<TaggedDocument>,
): Promise<SuggestionImport> {
  return transaction(async (client) => {
    const counts = { documents: 0, spans: 0, unmatched: 0, withheld: 0 };
    const batch = new Map<string, TaggedDocument>();
    const flush = async () => {
      const rows = await sql<{ id: number; externalId: string; hash: string; hasAnswers: boolean }>(
        client,
        `SELECT id, "externalId", md5(text) AS hash, ${HAS_ANSWERS} AS "hasAnswers" FROM "Document" d
         WHERE "projectId" = $1 AND "externalId" = ANY ($2)`,
        [scope.project.id, [...batch.keys()]],
      );
      const matched = rows.filter(({ externalId, hash }) => hash === textHash(batch.get(externalId)!.text));
      const sets = matched
        .filter(({ hasAnswers }) => !hasAnswers)
        .map(({ id, externalId }) => ({
          documentId: id,
          source: 'imported' as const,
          modelId: null,
          marks: batch.get(externalId)!.spans,
        }));
      await storeSets(client, scope, sets);
      counts.documents += sets.length;
      counts.spans += sets.reduce((sum, { marks }) => sum + marks.length, 0);
      counts.unmatched += batch.size - matched.length;
      counts.withheld += matched.length - sets.length;
      batch.clear();
    };
    for await (const document of documents) if (batch.set(document.id, document).size >= BATCH) await flush();
    await flush();
    await audit(scope, { action: 'suggestions.import', details: counts }, client);
    return counts;
  });
}

/** Goes back to the tagger's own suggestions. */
export async function removeImportedSuggestions(scope: LeadScope): Promise<void> {
  const { count } = await db().suggestionSet.deleteMany({ where: { projectId: scope.project.id, source: 'imported' } });
  await audit(scope, { action: 'suggestions.remove', details: { documents: count } });
  await scheduleLearning(scope.project.id);
}
