import { isShokenError } from '@/lib/core/errors';
import type { Guideline } from '@/lib/core/guideline';
import { sameSpan, type Span } from '@/lib/core/spans';
import { applyStep, type Step } from '@/lib/core/steps';
import type { Text } from '@/lib/core/text';
import type { Localized } from '@/lib/i18n/locale';
import { ruleMessages } from '@/lib/i18n/rules';
import type { StepStore, StoredStep } from './step-store';

export interface Snapshot {
  revision: number;
  status: string;
  spans: Span[];
}

export interface SavedSteps {
  revision: number;
  results: { id: string; status: 'applied' | 'refused'; message?: Localized }[];
}

export interface SaveTransport {
  send(steps: Step[]): Promise<SavedSteps>;
  load(): Promise<Snapshot>;
}

/** `blocked`: the server takes no edits for now, and `reason` says why. In every state but `saved`, steps are kept. */
export type SaveState = 'saved' | 'saving' | 'offline' | 'signed-out' | 'blocked';

const BATCH_SIZE = 100;
const RETRY_MS = [500, 1000, 2000, 4000, 8000];
/** Statuses that condemn the steps themselves, so that sending them again cannot help. */
const MALFORMED = [400, 413, 422];

/**
 * The spans of one annotation as the annotator sees them: the server's, with the unsaved steps on top.
 * A step is stored in the browser before it is sent, and sent until the server answers. The server applies it once.
 */
export class SaveQueue {
  spans: Span[];
  revision: number;
  status: string;
  reason?: Localized;
  /** Steps that the server refused. */
  clashes: StoredStep[] = [];
  /** Called after each change that `push` did not make. `foreign`: somebody else changed the spans. */
  onChange: (foreign: boolean) => void = () => {};

  #pending: StoredStep[] = [];
  #trouble?: Exclude<SaveState, 'saved' | 'saving'>;
  #stale = false;
  #unstored = false;
  #stopped = false;
  #failures = 0;
  #lastAt = 0;
  #running?: Promise<void>;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(
    readonly guideline: Guideline,
    readonly text: Text,
    snapshot: Snapshot,
    readonly transport: SaveTransport,
    readonly store: StepStore,
  ) {
    ({ spans: this.spans, revision: this.revision, status: this.status } = snapshot);
  }

  get state(): SaveState {
    return this.#pending.length ? (this.#trouble ?? 'saving') : 'saved';
  }

  get unsaved(): number {
    return this.#pending.length;
  }

  /** Whether closing the tab would lose an edit, because the browser refused to store it. */
  get atRisk(): boolean {
    return this.#unstored && this.#pending.length > 0;
  }

  /** Takes up what an earlier visit left unsaved. */
  start(): void {
    this.#stopped = false;
    const stored = this.store.read();
    const known = new Set(this.#pending.map(({ step }) => step.id));
    const left = stored.filter(({ step, refusal }) => !refusal && !known.has(step.id));
    if (!stored.length) return;
    this.clashes = stored.filter(({ refusal }) => refusal);
    this.#lastAt = stored.at(-1)!.at;
    this.#pending.push(...left);
    this.spans = this.#rebased(this.spans, left);
    this.onChange(false);
    // Some of these steps may have reached the server already.
    void this.refresh();
  }

  /** Ends the retries. Unsaved steps stay stored for the next visit. */
  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#retry);
  }

  /** Applies a step at once and saves it soon. Throws, with nothing changed, if it breaks a rule. */
  push(step: Step): void {
    this.spans = applyStep(this.guideline, this.text, this.spans, step);
    const stored = { step, at: (this.#lastAt = Math.max(Date.now(), this.#lastAt + 1)) };
    if (!this.store.write(stored)) this.#unstored = true;
    this.#pending.push(stored);
    // In trouble, a retry is already due, unless this is the only step that waits.
    if (!this.#trouble || this.#pending.length === 1) void this.flush();
  }

  /** Tries to save now, and says whether everything is saved. */
  async flush(): Promise<boolean> {
    clearTimeout(this.#retry);
    do await (this.#running ??= this.#run().finally(() => (this.#running = undefined)));
    while (this.#busy && !this.#trouble);
    return !this.#pending.length;
  }

  /** Saves, then fetches what others have changed. */
  refresh(): Promise<boolean> {
    this.#stale = true;
    return this.flush();
  }

  dismiss(clash: StoredStep): void {
    this.store.remove(clash);
    this.clashes = this.clashes.filter((other) => other !== clash);
    this.onChange(false);
  }

  get #busy(): boolean {
    return this.#pending.length > 0 || this.#stale;
  }

  async #run(): Promise<void> {
    try {
      while (this.#busy) {
        if (this.#pending.length) await this.#send(this.#pending.slice(0, BATCH_SIZE));
        const foreign = this.#stale && (await this.#load());
        this.#trouble = this.reason = undefined;
        this.#failures = 0;
        this.onChange(foreign);
      }
      this.#trouble = undefined;
    } catch (error) {
      this.#fail(error);
    }
  }

  async #send(batch: StoredStep[]): Promise<void> {
    const { revision, results } = await this.transport.send(batch.map(({ step }) => step)).catch((error: unknown) => {
      if (!isShokenError(error) || error.code === 'offline' || !MALFORMED.includes(error.status)) throw error;
      const refused = batch.map(({ step }) => ({ id: step.id, status: 'refused' as const, message: error.localized }));
      return { revision: this.revision, results: refused };
    });
    for (const stored of batch) {
      const result = results.find(({ id }) => id === stored.step.id);
      if (result?.status === 'applied') this.store.remove(stored);
      else {
        const clash = { ...stored, refusal: result?.message ?? ruleMessages.clash };
        this.store.write(clash);
        this.clashes = [...this.clashes, clash];
        this.#stale = true;
      }
    }
    this.#pending.splice(0, batch.length);
    // Each step adds one to the revision, so any other figure means that somebody else has been editing.
    if (revision === this.revision + batch.length) this.revision = revision;
    else this.#stale = true;
  }

  /** Says whether the server's spans differed from those on the screen. */
  async #load(): Promise<boolean> {
    const { revision, status, spans } = await this.transport.load();
    const before = this.spans;
    this.#stale = false;
    this.revision = revision;
    this.status = status;
    const after = this.#rebased(spans, this.#pending);
    const differs = after.length !== before.length || after.some((span, index) => !sameSpan(span, before[index]!));
    if (differs) this.spans = after;
    return differs;
  }

  /** A step that no longer applies is still sent: the server's refusal is what reports it. */
  #rebased(spans: Span[], steps: StoredStep[]): Span[] {
    return steps.reduce((current, { step }) => {
      try {
        return applyStep(this.guideline, this.text, current, step);
      } catch {
        return current;
      }
    }, spans);
  }

  #fail(error: unknown): void {
    const known = isShokenError(error) && error.code !== 'offline' ? error : undefined;
    const passing = !known || known.status >= 500 || known.status === 429;
    this.#trouble = passing ? 'offline' : known.status === 401 ? 'signed-out' : 'blocked';
    this.reason = known?.localized;
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    if (!this.#stopped && this.#pending.length) this.#retry = setTimeout(() => void this.flush(), delay);
    this.onChange(false);
  }
}
