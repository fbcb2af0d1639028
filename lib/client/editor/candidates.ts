import { fetchCandidates } from '@/lib/client/concepts';
import { overlapping } from '@/lib/core/spans';
import type { Candidate, Query } from '@/lib/normalize/candidate';
import { queryOf } from '@/lib/normalize/query';
import type { EditorSession } from './session';

const SHOWN = 5;
const ALWAYS_SHOWN = 3;
const LEAST_SCORE = 0.005;
/** Candidates are fetched for the spans and offers within this many characters after the caret. */
const AHEAD = 120;

/** One document's concept candidates, by the JSON of their query. They keep their order, so a digit keeps its meaning. */
export class CandidateCache {
  readonly #asked = new Map<string, Promise<Candidate[]>>();
  readonly #known = new Map<string, Candidate[]>();

  constructor(readonly projectId: number) {}

  known(key: string): Candidate[] | undefined {
    return this.#known.get(key);
  }

  get(key: string): Promise<Candidate[]> {
    this.#fetch([key]);
    return this.#asked.get(key)!;
  }

  /** Makes the next spans' candidates ready before the annotator gets there. */
  fetchAhead({ guideline, text, spans, open, head }: EditorSession): void {
    const reach = { start: head, end: head + AHEAD };
    const queries = [...overlapping(spans, reach), ...overlapping(open.all, reach)].map((item) =>
      queryOf(guideline, text, spans, item),
    );
    this.#fetch(queries.filter(Boolean).map((query) => JSON.stringify(query)));
  }

  #fetch(keys: string[]): void {
    const missing = [...new Set(keys)].filter((key) => !this.#asked.has(key));
    if (!missing.length) return;
    const answers = fetchCandidates(
      this.projectId,
      missing.map((key) => JSON.parse(key) as Query),
      SHOWN,
    );
    for (const [index, key] of missing.entries()) {
      const answer = answers.then((all) =>
        all[index]!.filter(({ score }, rank) => rank < ALWAYS_SHOWN || score >= LEAST_SCORE),
      );
      this.#asked.set(key, answer);
      answer.then(
        (candidates) => this.#known.set(key, candidates),
        () => this.#asked.delete(key),
      );
    }
  }
}
