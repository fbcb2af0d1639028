import type { Span } from '@/lib/core/spans';
import type { Localized } from '@/lib/i18n/locale';
import type { BatchResult } from '@/lib/server/annotations/batches';
import type { Outcome } from '@/lib/server/search/bulk-edit';
import type { BulkAction, Cursor, SearchQuery, Target } from '@/lib/server/search/schemas';
import type { Hit, Results } from '@/lib/server/search/search-corpus';
import { api } from './api';

export const PAGE = 50;
/** How many results one request previews or changes. */
const PART = 500;
export const MOST_CHANGES = 100_000;
const EXAMPLES = 20;

const post = <T>(projectId: number, path: string, body: object, signal?: AbortSignal) =>
  api<T>('POST', `/api/projects/${projectId}/search${path}`, body, { signal });

/** Fills a page. A request may run out of time first, so `onResults` is called with each further part. */
export async function fetchPage(
  projectId: number,
  { query, from }: { query: SearchQuery; from?: Cursor },
  signal: AbortSignal,
  onResults: (results: Results) => void,
): Promise<void> {
  let page: Results = { hits: [], next: from };
  do {
    const body = { query, from: page.next, limit: PAGE - page.hits.length };
    const { hits, next } = await post<Results>(projectId, '', body, signal);
    onResults((page = { hits: [...page.hits, ...hits], next }));
  } while (page.next && page.hits.length < PAGE);
}

export async function* allHits(projectId: number, query: SearchQuery): AsyncGenerator<Hit[]> {
  let from: Cursor | undefined;
  do {
    const { hits, next } = await post<Results>(projectId, '', { query, from, limit: PART });
    yield hits;
    from = next;
  } while (from);
}

export function* inParts<T>(items: readonly T[]): Generator<T[]> {
  for (let at = 0; at < items.length; at += PART) yield items.slice(at, at + PART);
}

/** What an edit would do. Exactly its `targets` are sent when it is applied. */
export interface Plan {
  action: BulkAction;
  checked: number;
  targets: Target[];
  examples: { hit: Hit; span?: Span }[];
  refusals: { message: Localized; count: number; examples: Hit[] }[];
  /** Results beyond `MOST_CHANGES` were not looked at. */
  capped?: boolean;
}

/** Previews the hits a part at a time, and yields the growing plan after each. */
export async function* planBulk(
  projectId: number,
  action: BulkAction,
  parts: AsyncIterable<Hit[]> | Iterable<Hit[]>,
): AsyncGenerator<Plan> {
  const plan: Plan = { action, checked: 0, targets: [], examples: [], refusals: [] };
  for await (const hits of parts) {
    if (plan.targets.length >= MOST_CHANGES) {
      yield { ...plan, capped: true };
      return;
    }
    const targets = hits.map(({ excerpt, documentName, ...target }) => target);
    const answer = hits.length
      ? await post<{ outcomes: Outcome[] }>(projectId, '/preview', { action, targets })
      : undefined;
    answer?.outcomes.forEach(({ span, refused }, index) => {
      const hit = hits[index]!;
      if (!refused) {
        plan.targets.push(targets[index]!);
        if (plan.examples.length < EXAMPLES) plan.examples.push({ hit, span });
        return;
      }
      let alike = plan.refusals.find(({ message }) => message.en === refused.message.en);
      if (!alike) plan.refusals.push((alike = { message: refused.message, count: 0, examples: [] }));
      if (alike.count++ < EXAMPLES) alike.examples.push(hit);
    });
    plan.checked += hits.length;
    yield { ...plan };
  }
}

export interface Tally {
  applied: number;
  refused: number;
}

async function* tally<T>(parts: Iterable<T>, send: (part: T) => Promise<BatchResult>): AsyncGenerator<Tally> {
  let sum: Tally = { applied: 0, refused: 0 };
  for (const part of parts) {
    const { applied, refused } = await send(part);
    yield (sum = { applied: sum.applied + applied, refused: sum.refused + refused.length });
  }
}

export function applyPlan(projectId: number, editId: string, { action, targets: all }: Plan): AsyncGenerator<Tally> {
  return tally(inParts(all), (targets) => post(projectId, '/edits', { editId, action, targets }));
}

export const undoBatches = (projectId: number, batchIds: readonly string[]): AsyncGenerator<Tally> =>
  tally(batchIds, (id) => api('POST', `/api/projects/${projectId}/batches/${id}/undo`));
