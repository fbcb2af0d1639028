import type { Step } from '@/lib/core/steps';
import type { Localized } from '@/lib/i18n/locale';

export interface StoredStep {
  step: Step;
  /** Orders the steps of every tab. */
  at: number;
  /** Why the server refused the step. It stays until the annotator has seen it. */
  refusal?: Localized;
}

type KeyedStorage = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

/**
 * One user's unsaved steps on one annotation. Each step has a key of its own, so two tabs never overwrite each other.
 * `storage` is a function because merely naming `localStorage` throws where a browser's policy forbids it.
 */
export class StepStore {
  readonly #prefix: string;

  constructor(
    readonly storage: () => KeyedStorage,
    userId: string,
    annotationId: string,
  ) {
    this.#prefix = `shoken.step.${userId}.${annotationId}.`;
  }

  read(): StoredStep[] {
    const found: StoredStep[] = [];
    this.#attempt((storage) => {
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index);
        if (key?.startsWith(this.#prefix)) found.push(JSON.parse(storage.getItem(key)!) as StoredStep);
      }
    });
    return found.sort((a, b) => a.at - b.at);
  }

  /** False if the browser would not keep it. */
  write(stored: StoredStep): boolean {
    return this.#attempt((storage) => storage.setItem(this.#prefix + stored.step.id, JSON.stringify(stored)));
  }

  remove({ step }: StoredStep): void {
    this.#attempt((storage) => storage.removeItem(this.#prefix + step.id));
  }

  #attempt(work: (storage: KeyedStorage) => void): boolean {
    try {
      work(this.storage());
      return true;
    } catch {
      return false;
    }
  }
}
