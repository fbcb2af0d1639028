import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lungGuideline } from '@/guidelines/lung-2020';
import { addMatches, encounters, f1, kappa, matchesByTag, noMatches, type Table } from '@/lib/core/agreement';
import type { Mark } from '@/lib/core/spans';

/** Exact F1 by seqeval, overlap F1 by SciPy's maximum matching, and kappa by scikit-learn. */
const REFERENCE = `
import json, sys
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import maximum_bipartite_matching
from seqeval.metrics import f1_score
from sklearn.metrics import cohen_kappa_score

def labels(spans):
    row = ['O'] * 2000
    for s in spans:
        row[s['start']:s['end']] = ['B-' + s['tag']] + ['I-' + s['tag']] * (s['end'] - s['start'] - 1)
    return row

def scores(a, b):
    meets = [[x['tag'] == y['tag'] and x['start'] < y['end'] and y['start'] < x['end'] for y in b] for x in a]
    matched = (maximum_bipartite_matching(csr_matrix(meets)) >= 0).sum()
    twins = [(x['attributes'], y['attributes']) for x in a for y in b if x['tag'] == 'D' and all(x[k] == y[k] for k in ('start', 'end', 'tag'))]
    values = [[twin[side]['certainty'] for twin in twins] for side in (0, 1)]
    return [f1_score([labels(a)], [labels(b)]), 2 * matched / (len(a) + len(b)), cohen_kappa_score(*values)]

json.dump([scores(*pair) for pair in json.load(sys.stdin)], sys.stdout)`;

const tagging = fc
  .array(
    fc.tuple(fc.nat(1), fc.integer({ min: 1, max: 3 }), fc.constantFrom('positive', 'negative', 'general', undefined)),
    { minLength: 400, maxLength: 400 },
  )
  .map((pieces) => {
    let end = 0;
    return pieces.map(([gap, length, certainty]): Mark => {
      end += gap + length;
      return { start: end - length, end, tag: certainty ? 'D' : 'A', attributes: certainty ? { certainty } : {} };
    });
  });

test('agreement is what independent libraries find', () => {
  const pairs = fc.sample(fc.tuple(tagging, tagging), { numRuns: 20, unbiased: true });
  const output = execFileSync(process.env.SHOKEN_PYTHON ?? 'python3', ['-c', REFERENCE], {
    input: JSON.stringify(pairs),
    encoding: 'utf8',
  });
  const ours = pairs.map(([a, b]) => {
    const matches = [...matchesByTag(a, b).values()].reduce(addMatches, noMatches());
    const table: Table = {};
    for (const { attribute, row, column } of encounters(lungGuideline, a, b)) {
      if (attribute) (table[row] ??= {})[column] = (table[row]?.[column] ?? 0) + 1;
    }
    return [f1(matches), f1(matches, 'overlap'), kappa(table).kappa].map((score): unknown =>
      expect.closeTo(score!, 10),
    );
  });
  expect(JSON.parse(output)).toEqual(ours);
});
