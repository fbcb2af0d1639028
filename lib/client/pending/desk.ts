import { isShokenError } from '@/lib/core/errors';
import type { Guideline } from '@/lib/core/guideline';
import {
  placeKey,
  placeOf,
  type Occurrence,
  type Planned,
  type Queue,
  type QueueTerm,
  type Ruled,
  type RulingView,
} from '@/lib/core/rulings';
import type { Mark } from '@/lib/core/spans';
import type { Localized } from '@/lib/i18n/locale';
import { deskMessages } from '@/lib/i18n/pending';
import type { BatchResult } from '@/lib/server/annotations/batches';
import type { Part, QueueView, RulingRequest } from '@/lib/server/pending/schemas';
import { api, messageOf, type Method } from '../api';
import { copyParts, partsLike } from './parts';

export type Draft = Partial<Omit<RulingRequest, 'occurrences'>>;

/** A ticked occurrence, with what was changed for it alone. */
export interface Tick {
  occurrence: Occurrence;
  parts: Part[];
  replace?: boolean;
}

export interface DeskState {
  queue: Queue;
  search: string;
  page: number;
  /** An index into `rows`, and into that occurrence's parts. */
  cursor: number;
  part: number;
  ticks: ReadonlyMap<string, Tick>;
  draft: Draft;
  /** The server's answers, by what was asked. */
  plans: ReadonlyMap<string, Planned>;
  /** Batches that can be undone, oldest first. */
  batches: string[];
  expertId?: string;
  notice?: { tone: 'success' | 'warning' | 'danger'; message: Localized; undoable?: boolean };
}

const freshTick = (occurrence: Occurrence): Tick => ({
  occurrence,
  parts: [{ start: occurrence.start, end: occurrence.end }],
});
const requestOf = ({ occurrence, parts, replace }: Tick) => ({ ...placeOf(occurrence), parts, replace });

/** The Pending screen without its DOM. Actions run one after another, so that keys typed ahead of the server keep their order. */
export class Desk {
  state: DeskState;
  readonly #listeners = new Set<() => void>();
  #last: Promise<void> = Promise.resolve();
  #previewing = false;

  constructor(
    readonly projectId: number,
    readonly guideline: Guideline,
    readonly view: QueueView,
    queue: Queue,
    readonly send: <T>(method: Method, path: string, body?: unknown) => Promise<T> = api,
  ) {
    this.state = {
      queue,
      search: '',
      page: 1,
      cursor: 0,
      part: 0,
      ticks: new Map(),
      draft: {},
      plans: new Map(),
      batches: [],
    };
  }

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  set(changes: Partial<DeskState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener();
  }

  /** Runs `action` after those before it, and shows its failure. Ticks and the draft outlive one. */
  run = (action: () => unknown): Promise<void> =>
    (this.#last = this.#last
      .then(action)
      .then(() => void this.#preview())
      .catch((error: unknown) => this.#fail(error)));

  #fail(error: unknown): void {
    this.set({ notice: { tone: 'danger', message: messageOf(error) } });
  }

  #call<T>(path: string, body?: unknown, method: Method = 'POST'): Promise<T> {
    return this.send<T>(method, `/api/projects/${this.projectId}/${path}`, body);
  }

  get rows(): Occurrence[] {
    return this.state.queue.terms.flatMap(({ occurrences }) => occurrences);
  }

  get current(): Occurrence | undefined {
    return this.rows[this.state.cursor];
  }

  get currentTerm(): QueueTerm | undefined {
    const { term } = this.current ?? {};
    return this.state.queue.terms.find((other) => other.term === term);
  }

  get currentTick(): Tick | undefined {
    const { current } = this;
    return current && this.state.ticks.get(placeKey(current));
  }

  #question(tick: Tick): string {
    const { tag, value } = this.state.draft;
    return JSON.stringify([tag, value, requestOf(tick)]);
  }

  planOf(tick: Tick): Planned | undefined {
    return this.state.plans.get(this.#question(tick));
  }

  /** Asks for the proposed values of whatever has changed. It holds up no action: the server proposes the same on a ruling. */
  async #preview(): Promise<void> {
    const { outcome, tag, value } = this.state.draft;
    const unknown = outcome === 'tag' ? [...this.state.ticks.values()].filter((tick) => !this.planOf(tick)) : [];
    if (this.#previewing || !unknown.length) return;
    this.#previewing = true;
    const questions = unknown.map((tick) => this.#question(tick));
    const answer = await this.#call<{ planned: Planned[] }>('pending/preview', {
      outcome,
      tag,
      value,
      occurrences: unknown.map(requestOf),
    }).catch((error: unknown) => this.#fail(error));
    this.#previewing = false;
    if (!answer) return;
    const fresh = answer.planned.map((plan, index) => [questions[index]!, plan] as const);
    this.set({ plans: new Map([...this.state.plans, ...fresh]) });
    await this.#preview();
  }

  async load({ search = this.state.search, page = this.state.page } = {}): Promise<void> {
    const queue = await this.#call<Queue>('pending/queue', { view: this.view, search, page });
    if (!queue.terms.length && page > 1) return this.load({ search, page: page - 1 });
    const same = search === this.state.search && page === this.state.page;
    const [old, keys] = [this.state.queue.terms, queue.terms.map(({ term }) => term)];
    // The cursor stays on its term, or goes to the next one that is left.
    const onward = same ? old.slice(Math.max(0, old.indexOf(this.currentTerm!))) : [];
    const term = onward.find((other) => keys.includes(other.term))?.term;
    this.set({ queue, search, page, part: 0 });
    this.set({
      cursor: Math.max(
        0,
        this.rows.findIndex((row) => row.term === term),
      ),
    });
  }

  /** Lists all of a term's occurrences, and gives them. */
  async expand(term: string): Promise<Occurrence[]> {
    const listed = this.state.queue.terms.find((other) => other.term === term);
    if (!listed || listed.occurrences.length >= listed.count) return listed?.occurrences ?? [];
    const { occurrences } = await this.#call<{ occurrences: Occurrence[] }>('pending/occurrences', {
      term,
      view: this.view,
    });
    const { queue } = this.state;
    const at = this.current && placeKey(this.current);
    this.set({
      queue: { ...queue, terms: queue.terms.map((other) => (other === listed ? { ...other, occurrences } : other)) },
    });
    this.set({
      cursor: Math.max(
        0,
        this.rows.findIndex((row) => placeKey(row) === at),
      ),
    });
    return occurrences;
  }

  goTo(occurrence: Occurrence | undefined): void {
    const cursor = occurrence ? this.rows.findIndex((row) => placeKey(row) === placeKey(occurrence)) : -1;
    if (cursor >= 0 && cursor !== this.state.cursor) this.set({ cursor, part: 0 });
  }

  /** Ticks all of `occurrences`, or unticks them if all are ticked. */
  toggle(occurrences: readonly Occurrence[]): void {
    const ticks = new Map(this.state.ticks);
    const all = occurrences.every((occurrence) => ticks.has(placeKey(occurrence)));
    for (const occurrence of occurrences) {
      const key = placeKey(occurrence);
      if (all) ticks.delete(key);
      else if (!ticks.has(key)) ticks.set(key, freshTick(occurrence));
    }
    this.set({ ticks, part: 0 });
  }

  async toggleTerm(term: string): Promise<void> {
    this.toggle(await this.expand(term));
  }

  /** With nothing ticked, a choice is about the whole term at the cursor. */
  async #ensureTicks(): Promise<void> {
    if (!this.state.ticks.size && this.current) await this.toggleTerm(this.current.term);
  }

  clear(): void {
    this.set({ ticks: new Map(), draft: {}, part: 0, notice: undefined });
  }

  async choose(outcome: RulingRequest['outcome'], tag?: string): Promise<void> {
    await this.#ensureTicks();
    const { draft } = this.state;
    const { note, publish } = draft;
    if (outcome === draft.outcome && tag === draft.tag) return;
    // A value that was set for one tag may not exist for the next.
    const revalued = (tick: Tick) => ({
      ...tick,
      parts: tick.parts.map((part) => (part.tag ? part : { ...part, value: undefined })),
    });
    const ticks = new Map([...this.state.ticks].map(([key, tick]) => [key, revalued(tick)]));
    this.set({ ticks, draft: { outcome, tag, note, publish }, notice: undefined });
  }

  /** A concept implies the tag that takes concepts. */
  async link(choice: Pick<Mark, 'concepts' | 'noneFits'>): Promise<void> {
    const { guideline } = this;
    const tag = [this.state.draft.tag, this.current?.tag, ...guideline.tags.map(({ name }) => name)].find(
      (name) => name && guideline.tag(name)?.concepts,
    );
    if (!tag) return;
    await this.choose('tag', tag);
    this.amend(choice);
  }

  amend(changes: Draft): void {
    this.set({ draft: { ...this.state.draft, ...changes } });
  }

  /** Starts from an earlier ruling on `term`. */
  async reuse(term: string, { outcome, tag, concepts, note, pieces }: RulingView): Promise<void> {
    if (!outcome) return;
    const ticks = new Map(this.state.ticks);
    for (const occurrence of await this.expand(term)) {
      const tick = freshTick(occurrence);
      ticks.set(placeKey(occurrence), { ...tick, parts: (pieces && partsLike(occurrence, pieces)) ?? tick.parts });
    }
    this.set({ ticks, draft: { outcome, tag, concepts, note }, part: 0, notice: undefined });
  }

  /** Changes what one occurrence becomes, and ticks it. */
  edit(occurrence: Occurrence, change: (tick: Tick) => Partial<Tick>): void {
    const tick = this.state.ticks.get(placeKey(occurrence)) ?? freshTick(occurrence);
    const changed = { ...tick, ...change(tick) };
    this.goTo(occurrence);
    const part = Math.min(this.state.part, changed.parts.length - 1);
    this.set({ ticks: new Map(this.state.ticks).set(placeKey(occurrence), changed), part });
  }

  editPart(occurrence: Occurrence, index: number, changes: Partial<Part>): void {
    this.edit(occurrence, ({ parts }) => ({ parts: parts.with(index, { ...parts[index]!, ...changes }) }));
  }

  /** Gives the term's other ticked occurrences the edges and parts of the one at the cursor. */
  spread(): void {
    const model = this.currentTick;
    if (!model) return;
    const { occurrence, parts } = model;
    const like = (tick: Tick) => {
      const copies =
        tick !== model && tick.occurrence.term === occurrence.term && copyParts(occurrence, parts, tick.occurrence);
      return copies ? { ...tick, parts: copies } : tick;
    };
    this.set({ ticks: new Map([...this.state.ticks].map(([key, tick]) => [key, like(tick)])) });
  }

  async rule(): Promise<void> {
    const { draft, ticks, batches } = this.state;
    if (!draft.outcome || !ticks.size)
      return this.set({ notice: { tone: 'warning', message: deskMessages.chooseFirst } });
    const occurrences = [...ticks.values()].map(requestOf);
    const ruling = this.#call<Ruled>('pending/rulings', { ...draft, occurrences });
    const { batchId, applied, refused } = await ruling.catch(async (error: unknown) => {
      // Someone else was quicker, so the list is out of date.
      if (isShokenError(error) && error.code === 'not-waiting') {
        this.clear();
        await this.load();
      }
      throw error;
    });
    // What a rule refused stays ticked, to be put right.
    const left = refused.filter(({ code }) => code !== 'not-waiting').map(placeKey);
    const message = refused[0]
      ? deskMessages.partlyRuled(applied, refused.length, refused[0].message)
      : deskMessages.ruled(applied);
    this.set({
      ticks: new Map(left.map((key) => [key, ticks.get(key)!])),
      draft: left.length ? draft : {},
      plans: new Map(),
      batches: [...batches, batchId],
      notice: { tone: refused.length ? 'warning' : 'success', message, undoable: true },
    });
    await this.load();
    for (const term of new Set(left.map((key) => ticks.get(key)!.occurrence.term))) await this.expand(term);
  }

  async undo(): Promise<void> {
    const { batches } = this.state;
    if (!batches.length) return;
    const { applied, refused } = await this.#call<BatchResult>(`batches/${batches.at(-1)}/undo`).catch(
      (error: unknown) => {
        if (isShokenError(error) && error.code === 'already-undone') this.set({ batches: batches.slice(0, -1) });
        throw error;
      },
    );
    const message = deskMessages.undone(applied, refused.length);
    this.set({
      batches: batches.slice(0, -1),
      plans: new Map(),
      notice: { tone: refused.length ? 'warning' : 'success', message },
    });
    await this.load();
  }

  /** Passes the ticked terms to an expert, with the note as the question. */
  async pass(): Promise<void> {
    await this.#ensureTicks();
    const { ticks, draft, expertId } = this.state;
    const terms = [...new Set([...ticks.values()].map(({ occurrence }) => occurrence.term))];
    if (!terms.length) return;
    await this.#call('pending/referrals', { terms, expertId, note: draft.note });
    this.clear();
    this.set({ notice: { tone: 'success', message: deskMessages.passed(terms.length) } });
    await this.load();
    this.goTo(this.rows.slice(this.state.cursor).find(({ term }) => !terms.includes(term)));
  }

  async takeBack(term: string): Promise<void> {
    await this.#call('pending/referrals', { terms: [term] }, 'DELETE');
    await this.load();
  }
}
