/** A vector of length 1 for each text, so that a dot product is a cosine. */
export type Embed = (texts: readonly string[]) => Promise<Float32Array[]>;

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

/** The positions of the `count` vectors nearest to `query`, nearest first, and the earlier on a tie. */
export function nearest(query: Float32Array, vectors: readonly Float32Array[], count: number): number[] {
  const best: { index: number; cosine: number }[] = [];
  vectors.forEach((vector, index) => {
    const cosine = dot(query, vector);
    if (best.length === count && cosine <= best.at(-1)!.cosine) return;
    best.splice(best.findLastIndex((other) => other.cosine >= cosine) + 1, 0, { index, cosine });
    if (best.length > count) best.pop();
  });
  return best.map(({ index }) => index);
}
