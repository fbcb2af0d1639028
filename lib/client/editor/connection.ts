import { api } from '@/lib/client/api';
import { SaveQueue, type SavedSteps, type Snapshot } from '@/lib/client/save-queue';
import { StepStore } from '@/lib/client/step-store';
import type { Guideline } from '@/lib/core/guideline';
import type { Step } from '@/lib/core/steps';
import { Text } from '@/lib/core/text';
import type { Opening } from '@/lib/server/editing/open-annotation';
import { ActiveTime } from './active-time';
import { afterPaint } from './after-paint';
import { CandidateCache } from './candidates';
import type { Offer } from './offers';
import { EditorSession } from './session';

const POLL_MS = 2000;
/** Less working time than this is not worth a request of its own. */
const WORTH_REPORTING_MS = 1000;
const INPUTS = ['keydown', 'pointerdown', 'pointermove', 'wheel'] as const;

/** A connection can drop without a word. A request that is given up is sent again, which is harmless. */
const inTime = () => ({ signal: AbortSignal.timeout(20_000) });

/** A session's ties to the server and to the browser's tab. */
export class Connection {
  readonly session: EditorSession;
  readonly path: string;
  readonly candidates: CandidateCache;
  /** The tagger has yet to reach this document. */
  awaitingSuggestions: boolean;
  readonly #time = new ActiveTime();
  /** Rejections of suggestions, and their undoing, that the server does not have yet. */
  readonly #verdicts: { offer: Offer; rejected: boolean }[] = [];
  #judging = false;
  #reporting?: Promise<unknown>;

  constructor(
    guideline: Guideline,
    projectId: number,
    readonly opening: Opening,
  ) {
    const { annotationId, userId, own } = opening;
    this.path = `/api/projects/${projectId}/annotations/${annotationId}`;
    this.awaitingSuggestions = opening.waiting;
    this.candidates = new CandidateCache(projectId);
    const transport = {
      send: (steps: Step[]) => afterPaint().then(() => this.#send(steps)),
      load: () => api<Snapshot>('GET', `${this.path}/spans`, undefined, inTime()),
    };
    const store = new StepStore(() => localStorage, userId, annotationId);
    const queue = new SaveQueue(guideline, new Text(opening.document.text), opening, transport, store);
    this.session = new EditorSession(queue, ['draft', 'returned', ...(own ? [] : ['submitted', 'approved'])]);
    this.session.offers.setSuggestions(opening.suggestions);
    this.session.onReject = (offer, rejected) => {
      this.#verdicts.push({ offer, rejected });
      void this.#sendVerdicts();
    };
  }

  /** Starts saving and listening, and gives the function that stops it. */
  start(): () => void {
    const { queue } = this.session;
    const running = new AbortController();
    const options = { signal: running.signal, passive: true };
    const leave = () => {
      this.#time.pause();
      void this.reportTime();
    };
    queue.start();
    for (const input of INPUTS) addEventListener(input, ({ timeStamp }) => this.#time.touch(timeStamp), options);
    // Coming back to the tab is when another tab's edits, or a new sign-in, are most likely.
    for (const event of ['focus', 'online']) addEventListener(event, () => void queue.refresh(), options);
    for (const event of ['blur', 'pagehide']) addEventListener(event, leave, options);
    addEventListener('beforeunload', (event) => queue.atRisk && event.preventDefault(), running);
    if (this.awaitingSuggestions) void this.#awaitSuggestions(running.signal);
    return () => {
      running.abort();
      queue.stop();
      leave();
    };
  }

  /** Sends the time worked since the last save, which is otherwise sent with the next one. */
  async reportTime(): Promise<void> {
    if (!this.session.readOnly && this.#time.unreported >= WORTH_REPORTING_MS) {
      this.#reporting = this.#send([], { keepalive: true }).catch(() => {});
    }
    await this.#reporting;
  }

  /** Hands in the spans as they are saved. The request outlives its tab. */
  async submit(): Promise<void> {
    const { queue } = this.session;
    try {
      await api('POST', `${this.path}/submit`, { revision: queue.revision }, { keepalive: true, ...inTime() });
    } catch (error) {
      await queue.refresh();
      throw error;
    }
  }

  async #send(steps: Step[], init?: RequestInit): Promise<SavedSteps> {
    const saved = await this.#time.report((activeMs) =>
      api<SavedSteps>('POST', `${this.path}/steps`, { steps, activeMs }, { ...init, ...inTime() }),
    );
    void this.#sendVerdicts();
    return saved;
  }

  /** In order, one at a time. Those that fail go with the next save. */
  async #sendVerdicts(): Promise<void> {
    if (this.#judging) return;
    this.#judging = true;
    for (let next; (next = this.#verdicts[0]); this.#verdicts.shift()) {
      const body = { start: next.offer.start, end: next.offer.end, rejected: next.rejected };
      if (!(await api('PUT', `${this.path}/suggestions`, body).catch(() => undefined))) break;
    }
    this.#judging = false;
  }

  async #awaitSuggestions(signal: AbortSignal): Promise<void> {
    type Answer = Pick<Opening, 'suggestions' | 'waiting'>;
    for (let attempt = 1; ; attempt++) {
      await new Promise((resolve) => setTimeout(resolve, Math.min(attempt * 500, POLL_MS * Math.ceil(attempt / 30))));
      if (signal.aborted) return;
      const answer = await api<Answer>('GET', `${this.path}/suggestions`).catch(() => undefined);
      if (!answer || answer.waiting) continue;
      this.awaitingSuggestions = false;
      this.session.offers.setSuggestions(answer.suggestions);
      return this.session.changed();
    }
  }
}
