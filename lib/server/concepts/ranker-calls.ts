import type { Extent } from '@/lib/core/text';
import type { Candidate, Query } from '@/lib/normalize/candidate';
import type { Ranker } from '@/lib/normalize/ranker';

/** What a ranker's thread can be asked. `calibrated` ends when it has learnt all that it will. */
export const rankerCalls = (ranker: Ranker, calibrated: Promise<void>) => ({
  async rank(queries: Query[], top: number) {
    const rankings: Candidate[][] = [];
    for (const query of queries) rankings.push(await ranker.rankWithEncoder(query, { top }));
    return rankings;
  },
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
