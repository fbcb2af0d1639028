import { lungGuideline } from '@/guidelines/lung-2020';
import { SaveQueue, type SavedSteps, type SaveTransport, type Snapshot } from '@/lib/client/save-queue';
import { StepStore } from '@/lib/client/step-store';
import { isShokenError } from '@/lib/core/errors';
import type { Span } from '@/lib/core/spans';
import { applyStep, type Step } from '@/lib/core/steps';
import type { Text } from '@/lib/core/text';
import { inline } from '@/tests/support/inline';

export class FakeStorage {
  readonly items = new Map<string, string>();
  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  setItem = (key: string, value: string) => void this.items.set(key, value);
  removeItem = (key: string) => void this.items.delete(key);
}

/** One annotation behind the steps API, with a connection that can fail before or after a request lands. */
export class FakeServer implements SaveTransport {
  readonly text: Text;
  readonly storage = new FakeStorage();
  spans: Span[];
  revision = 0;
  failure?: { error: Error; afterApplying?: boolean };
  readonly #applied = new Set<string>();

  constructor(source: string) {
    ({ text: this.text, spans: this.spans } = inline(source));
  }

  get snapshot(): Snapshot {
    return { revision: this.revision, status: 'draft', spans: this.spans };
  }

  /** Opens the annotation in a tab of the one browser. */
  tab(): SaveQueue {
    const queue = new SaveQueue(
      lungGuideline,
      this.text,
      this.snapshot,
      this,
      new StepStore(() => this.storage, 'u', 'a'),
    );
    queue.start();
    return queue;
  }

  async send(steps: Step[]): Promise<SavedSteps> {
    await Promise.resolve();
    if (this.failure && !this.failure.afterApplying) throw this.failure.error;
    const results = steps.map((step) => this.#apply(step));
    if (this.failure) throw this.failure.error;
    return { revision: this.revision, results };
  }

  load(): Promise<Snapshot> {
    return this.failure ? Promise.reject(this.failure.error) : Promise.resolve(this.snapshot);
  }

  #apply(step: Step): SavedSteps['results'][number] {
    try {
      if (!this.#applied.has(step.id)) {
        this.spans = applyStep(lungGuideline, this.text, this.spans, step);
        this.#applied.add(step.id);
        this.revision++;
      }
      return { id: step.id, status: 'applied' };
    } catch (error) {
      if (!isShokenError(error)) throw error;
      return { id: step.id, status: 'refused', message: error.localized };
    }
  }
}
