import type { Extent } from '@/lib/core/text';
import type { Query } from '@/lib/normalize/candidate';
import type { Ranker } from '@/lib/normalize/ranker';

/** What a ranker's thread can be asked. `calibrated` ends when its weights have been fitted to its banks. */
export const rankerCalls = (ranker: Ranker, calibrated: Promise<void>) => ({
  rank: (queries: Query[], top: number) => queries.map((query) => ranker.rank(query, { top })),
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
