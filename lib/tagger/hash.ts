/** Combines two 32-bit hashes. The order matters. */
export function mix(a: number, b: number): number {
  const h = Math.imul(a ^ (a >>> 15), 0x85ebca6b) + b;
  return Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
}

const BASE = 0x01000193;

/** A polynomial hash, so that `join` can make the hash of a phrase from those of its words. */
export function hashOf(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, BASE) + text.charCodeAt(i)) | 0;
  return hash;
}

/** `hashOf(a + b)`, from `hashOf(a)`, `hashOf(b)` and `b.length`. */
export function join(first: number, second: number, secondLength: number): number {
  let shifted = first;
  for (let i = 0; i < secondLength; i++) shifted = Math.imul(shifted, BASE);
  return (shifted + second) | 0;
}

/** Numbers in [0, 1) that depend on the seed alone, so that training twice gives one model. */
export function seededRandom(seed: number): () => number {
  let count = 0;
  return () => (mix(mix(count++, seed), 0x9e3779b9) >>> 0) / 2 ** 32;
}

export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  const copy = [...items];
  for (let i = copy.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [copy[i], copy[j]] = [copy[j]!, copy[i]!];
  }
  return copy;
}
