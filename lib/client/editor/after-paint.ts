/** A hidden tab paints nothing. */
const LONGEST_MS = 100;

/** Resolves once the next frame has been painted, so that what follows cannot delay it. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_MS);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      setTimeout(resolve);
    });
  });
}
