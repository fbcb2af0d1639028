import { useEffect, useRef } from 'react';

/** Follows work that comes in parts. `stop`, or leaving the page, ends it after the current part. */
export function useSteps() {
  const stopped = useRef(false);
  useEffect(() => () => void (stopped.current = true), []);
  /** Gives the last part, unless it was stopped. */
  async function follow<T>(steps: AsyncIterable<T>, onStep: (step: T) => void): Promise<T | undefined> {
    stopped.current = false;
    let last: T | undefined;
    for await (const step of steps) {
      onStep((last = step));
      if (stopped.current) return undefined;
    }
    return last;
  }
  return { follow, stop: () => void (stopped.current = true) };
}
