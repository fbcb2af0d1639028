import { expect, it } from 'vitest';
import { Chain, FIRST, LAST, MEMBER, ROLES } from '@/lib/tagger/chain';
import { seededRandom } from '@/lib/tagger/hash';

const [LENGTH, WIDTH, UNTAGGED] = [5, 3, 2];
const random = seededRandom(7);
const scores = Float64Array.from({ length: LENGTH * ROLES * WIDTH }, () => 2 * random() - 1);
const steps = Float64Array.from({ length: WIDTH * WIDTH }, () => 0.5 + random());

type Labelling = { weight: number; cells: number[]; extents: string[] };

/** Every way to tag the tokens from `from` on. */
function* labellings(from = 0, state = UNTAGGED): Generator<Labelling> {
  if (from === LENGTH) {
    yield { weight: 1, cells: [], extents: [] };
    return;
  }
  yield* labellings(from + 1);
  for (let to = from + 1; to <= LENGTH; to++) {
    const members = Array.from({ length: to - from }, (_, i) => (from + i) * ROLES + MEMBER);
    const rows = [from * ROLES + FIRST, (to - 1) * ROLES + LAST, ...members].map((row) => row * WIDTH);
    for (const tag of [0, 1]) {
      const own =
        steps[state * WIDTH + tag]! *
        Math.exp(rows.reduce((sum, row) => sum + scores[row + tag]! + scores[row + UNTAGGED]!, 0));
      for (const { weight, cells, extents } of labellings(to, tag)) {
        yield {
          weight: own * weight,
          cells: [...rows.map((row) => row + tag), ...cells],
          extents: [`${from} ${to}`, ...extents],
        };
      }
    }
  }
}

const all = [...labellings()];
const massOf = (test: (labelling: Labelling) => boolean) =>
  all.filter(test).reduce((sum, { weight }) => sum + weight, 0);
const probability = (test: (labelling: Labelling) => boolean) => massOf(test) / massOf(() => true);
const chain = new Chain(WIDTH);
chain.run(LENGTH, scores, steps);

it('gives each role the probability that listing every labelling gives', () => {
  const gradient = new Float64Array(scores.length);
  chain.subtractExpected(gradient, 1);
  gradient.forEach((value, cell) =>
    expect(-value).toBeCloseTo(
      probability(({ cells }) => cells.includes(cell)),
      10,
    ),
  );
});

it('prunes exactly the unlikely spans', () => {
  for (let to = 1; to <= LENGTH; to++) {
    const starts = chain.startsOf(to, 0.1, new Float64Array(WIDTH));
    for (let from = 0; from < to; from++) {
      expect(Boolean(starts & (1 << (to - from)))).toBe(
        probability(({ extents }) => extents.includes(`${from} ${to}`)) >= 0.1,
      );
    }
  }
});
