import { LRUCache } from 'lru-cache';
import { isLinked } from '@/lib/core/merge';
import { Text } from '@/lib/core/text';
import type { ExportDocument, ExportMark } from '@/lib/formats/writer';
import { queryOf } from '@/lib/normalize/query';
import type { LeadScope } from '../access/authorize';
import { candidatesFor, rankerCalibrated } from '../concepts/candidates';

const TOP = 5;

/** Gives a function that puts ranked candidates on the spans of a batch. Each distinct query is ranked once. */
export async function candidateAdder(scope: LeadScope, { unlinkedOnly }: { unlinkedOnly: boolean }) {
  await rankerCalibrated(scope);
  const known = new LRUCache<string, NonNullable<ExportMark['candidates']>>({ max: 50_000 });
  return async (documents: ExportDocument[]): Promise<ExportDocument[]> => {
    const wanted = documents.flatMap(({ text: value, spans }) => {
      const text = new Text(value);
      return spans.flatMap((span) => {
        const query = !(unlinkedOnly && isLinked(span)) && queryOf(scope.guideline, text, spans, span);
        return query ? { span, query, key: JSON.stringify(query) } : [];
      });
    });
    const fresh = [...new Map(wanted.filter(({ key }) => !known.get(key)).map(({ key, query }) => [key, query]))];
    const ranked = await candidatesFor(
      scope,
      fresh.map(([, query]) => query),
      TOP,
    );
    fresh.forEach(([key], index) =>
      known.set(
        key,
        ranked[index]!.map(({ term, icd10, score }) => ({ term, icd10, score })),
      ),
    );
    for (const { span, key } of wanted) span.candidates = known.get(key);
    return documents;
  };
}
