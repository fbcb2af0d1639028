import { UMAP } from 'umap-js';
import { seededRandom } from '@/lib/tagger/hash';
import type { Label } from '../bank';
import { distributionOf } from './measures';

const NEIGHBOURS = 8;
const EPOCHS = 120;

/** A place in the unit square for each set of labels, near those with a like distribution. It needs three or more. */
export async function layOut(labels: readonly Label[][], signal?: AbortSignal): Promise<number[][]> {
  const shares = labels.map(distributionOf);
  const lengths = shares.map((share) => Math.hypot(...share.values()));
  // Each point is its index, so that distances come from the sparse distributions.
  const distanceFn = ([a]: number[], [b]: number[]) => {
    let product = 0;
    for (const [term, share] of shares[a!]!) product += share * (shares[b!]!.get(term) ?? 0);
    return Math.max(0, 1 - product / (lengths[a!]! * lengths[b!]!));
  };
  const points = shares.map((_, index) => [index]);
  const nNeighbors = Math.min(NEIGHBOURS, points.length - 1);
  const near = points.map((point) =>
    points
      .map((other, index) => ({ index, distance: other === point ? 0 : distanceFn(point, other) + 1e-3 }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, nNeighbors),
  );
  const umap = new UMAP({ nNeighbors, nEpochs: EPOCHS, minDist: 0.5, random: seededRandom(1) });
  umap.setPrecomputedKNN(
    near.map((found) => found.map(({ index }) => index)),
    near.map((found) => found.map(({ distance }) => distance)),
  );
  const places = await umap.fitAsync(points, () => !signal?.aborted);
  const axes = [0, 1].map((axis) => {
    const values = places.map((place) => place[axis]!);
    return { least: Math.min(...values), range: Math.max(...values) - Math.min(...values) || 1 };
  });
  return places.map((place) => axes.map(({ least, range }, axis) => (place[axis]! - least) / range));
}
