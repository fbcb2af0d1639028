/** How many documents are locked and settled at once. A request changes no more than this; a job does the rest. */
export const CHUNK = 500;

export function* inChunks<T>(items: readonly T[], size = CHUNK): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
