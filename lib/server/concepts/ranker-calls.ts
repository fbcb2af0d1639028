import type { Extent } from '@/lib/core/text';
import type { Decision, Query } from '@/lib/normalize/candidate';
import type { Ranker } from '@/lib/normalize/ranker';

/** What a ranker's thread can be asked. `calibrated` ends when its weights have been fitted to its banks. */
export const rankerCalls = (ranker: Ranker, calibrated: Promise<void>) => ({
  rank: (asked: { query: Query; decisions: Decision[] }[], top?: number) =>
    asked.map(({ query, decisions }) => ranker.rank(query, { top, decisions })),
  search: (text: string) => ranker.search(text),
  findTerms: (text: string) => ranker.findTerms(text),
  lookUp: (text: string, extent: Extent) => ranker.lookUp(text, extent),
  calibrated: () => calibrated,
});
export type RankerCalls = ReturnType<typeof rankerCalls>;

export interface Call {
  id: number;
  name: keyof RankerCalls;
  values: unknown[];
}

export interface Reply {
  id: number;
  result?: unknown;
  error?: Error;
}
