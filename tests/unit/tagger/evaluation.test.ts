import { expect, it, vi } from 'vitest';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import { Text } from '@/lib/core/text';
import { findMistakes } from '@/lib/tagger/consistency';
import { Census } from '@/lib/tagger/consistency-census';
import { crossValidate, foldsOf } from '@/lib/tagger/cross-validation';
import { disagreementsOf } from '@/lib/tagger/disagreements';
import { runExperiment } from '@/lib/tagger/experiment';
import { Learner } from '@/lib/tagger/learner';
import { scoreSpans } from '@/lib/tagger/score';
import { tagged } from '@/tests/unit/formats/support';
import { reports } from './corpus';

const documents = reports(30).map((source, n) => tagged(source, { group: `patient ${n % 7}` }));

it('scores by exact edges and tag, and counts actions', () => {
  const gold = tagged('<A>右肺</>に<F>小</><D positive>結節</>、<D negative>胸水</>なし。<C>増大</>あり').spans;
  const offered = tagged('右<A>肺</>に<C>小</><D positive>結節</>、<D positive>胸水</>なし。増大<F>あり</>').spans;
  const { total, tags, attributes, actions } = scoreSpans(guideline, [{ gold, offered }]);
  expect(total).toEqual({ gold: 5, offered: 5, found: 2, precision: 0.4, recall: 0.4, f1: 0.4 });
  expect(tags.map(({ tag, f1 }) => `${tag} ${f1}`)).toEqual(['D 1', 'A 0', 'F 0', 'C 0']);
  expect(attributes).toEqual([{ attribute: 'certainty', spans: 2, right: 1, accuracy: 0.5 }]);
  expect(actions).toEqual({ withSuggestions: 8 / 5, byHand: 12 / 5 });
});

it('keeps a group, and copies of a text, in one fold', () => {
  const copies = [tagged('同じ'), tagged('同じ')];
  const folds = foldsOf([...documents, ...copies], 5);
  expect(folds.flat()).toHaveLength(32);
  expect(folds.flatMap((fold) => [...new Set(fold.map(({ group }) => group))])).toHaveLength(8);
});

it('runs the experiment with no patient on both sides', async () => {
  const learner = new Learner(guideline);
  const train = vi.spyOn(learner, 'train');
  const { score, curve, groups } = await runExperiment(learner, documents, { folds: 3 });
  const trainedOn = train.mock.calls
    .slice(-3)
    .flatMap(([training]) => [...new Set(training.map(({ group }) => group))]);
  expect([groups, trainedOn.length]).toEqual([7, 14]);
  expect(score.total.gold).toBe(30 * 7);
  expect(curve.map((point) => point.documents)).toEqual([0, 3, 6, 10, 20]);
  expect(curve[0]!.f1).toBeLessThan(0.5);
  expect(curve.at(-1)!.f1).toBeGreaterThan(0.95);
});

it('finds each kind of planted mistake, and nothing else', async () => {
  const planted = [
    '<A>縦隔</>に結節を認めます。',
    '<A>肝</>に<F>腫瘤</>を認めます。',
    '右肺<A>上葉</>に<D positive>嚢胞</>を認めます。',
    '<A>肝</>に<D positive>結節</>は認めません。',
    '<A>左副腎</>に<D positive>結節</>を<C>認め</>ます。',
    '<A>縦隔</>に<P>腫瘤</>を認めます。',
  ].map((source) => tagged(source));
  const all = [...planted, ...documents];
  const taggings = await crossValidate(new Learner(guideline), all);
  const found = all.flatMap(({ text, spans }, index) => {
    const disagreements = disagreementsOf(guideline, spans, taggings[index]!);
    return findMistakes(guideline, new Census(), new Text(text), spans, disagreements)
      .filter(({ reasons }) => reasons.model)
      .map(({ kind }) => `${index} ${kind}`);
  });
  expect(found).toEqual(['0 missed', '1 tag', '2 edges', '3 value', '4 spurious']);
});
