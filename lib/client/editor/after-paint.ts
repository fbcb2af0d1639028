/** For a tab that is hidden before its frame comes. */
const LONGEST_MS = 100;

/** Resolves once the next frame has been painted, so that what follows cannot delay it. */
export function afterPaint(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_MS);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      setTimeout(resolve);
    });
  });
}
