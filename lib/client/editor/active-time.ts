/** A longer pause between two inputs is a break, and none of it counts. */
export const IDLE_MS = 60_000;

/** Time at work: the sum of the gaps between inputs, without breaks. */
export class ActiveTime {
  #total = 0;
  #last?: number;

  get unreported(): number {
    return this.#total;
  }

  /** Records a key press, a click, a pointer move or a scroll at `now`. */
  touch(now: number): void {
    if (this.#last !== undefined && now - this.#last <= IDLE_MS) this.#total += now - this.#last;
    this.#last = now;
  }

  /** The annotator left the page: the time until the next input does not count. */
  pause(): void {
    this.#last = undefined;
  }

  /** Hands the time not yet reported to `send`, and keeps it if that fails. */
  async report<T>(send: (activeMs: number) => Promise<T>): Promise<T> {
    const taken = Math.floor(this.#total);
    this.#total -= taken;
    try {
      return await send(taken);
    } catch (error) {
      this.#total += taken;
      throw error;
    }
  }
}
