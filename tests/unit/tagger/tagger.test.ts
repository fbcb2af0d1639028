import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import { Guideline } from '@/lib/core/guideline';
import { checkSpans } from '@/lib/core/rules';
import { Text } from '@/lib/core/text';
import { Learner } from '@/lib/tagger/learner';
import { packModel, unpackModel } from '@/lib/tagger/model-file';
import { starterLearner } from '@/lib/tagger/starter';
import type { Tagger } from '@/lib/tagger/tagger';
import { cueFeature } from '@/lib/tagger/value-features';
import { ValueClassifier } from '@/lib/tagger/values';
import { showInline } from '@/tests/support/inline';
import { tagged } from '@/tests/unit/formats/support';
import { reports } from './corpus';

const learner = await starterLearner(guideline);
const starter = learner.train([]);
const documents = reports(12).map((source) => tagged(source));
const shown = (tagger: Tagger, text: string) => showInline(new Text(text), tagger.tag(text).suggestions);

it.each([
  '<A>左肺舌区</>に<F>径7mm</>の<D positive>結節</>を認めます。<D negative>腹水</>はありません。',
  '😀𠮷 <TIMEX3 DATE>2019年3月</>に<T-test executed>胸部CT</>を施行した。',
  '病期は<D>cT3N2M0</>です。',
  'There is no <D negative>pneumothorax</>. A <D positive>nodule</> is seen in the <A>left upper lobe</>.',
])('helps before any training: %s', (source) => {
  expect(shown(starter, tagged(source).text)).toBe(source);
});

it('learns a habit of the project, and grows surer', () => {
  const [source] = reports(1, 2);
  const { text } = tagged(source!);
  const trained = learner.train(documents);
  expect(shown(starter, text)).not.toContain('<F>ポポ</>');
  expect(shown(trained, text)).toBe(source);
  expect(trained.tag(text).uncertainty).toBeLessThan(starter.tag(text).uncertainty);
});

it('weighs the spans that it is asked about, however unlikely, and suggests the same', () => {
  const source = '<A>右肺</>に<A>結節</>を<C>認めま</>す。';
  const { text, spans } = tagged(source);
  const { suggestions, probabilities } = starter.tag(text, spans);
  const [right, wrong, cut] = spans.map((span) => probabilities.get(span));
  expect(right).toBeGreaterThan(0.5);
  expect(wrong).toBeLessThan(0.01);
  expect(cut).toBeUndefined();
  expect(showInline(new Text(text), suggestions)).toBe(shown(starter, text));
});

it('lets the diseases of a sentence share their odds of being general', () => {
  const values = new ValueClassifier(guideline);
  const cued = (value: string) => ({
    mark: { start: 0, end: 1, tag: 'D', attributes: {} },
    features: Int32Array.of(cueFeature(value)),
  });
  const general = guideline.attributeOf('D')!.values.findIndex(({ name }) => name === 'general');
  const beside = (value: string) => values.weigh([cued('positive'), cued(value)])[0]![general]!;
  expect(beside('negative')).toBeCloseTo(values.weigh([cued('positive')])[0]![general]!);
  expect(beside('general')).toBeGreaterThan(2 * beside('negative'));
});

it('obeys the rules on any text, and splits no grapheme', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(
      '右肺',
      '結節',
      '葛\u{e0100}',
      'ｶﾞﾝ',
      'cT2aN1M0',
      'ＮＯＭＯ',
      '５㎎',
      '\n',
      ' ',
      '。',
      'mass',
      '\u0301',
      'İ',
      '\ud83d',
    ),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = new Text(pieces.join(''));
      const { suggestions, uncertainty } = starter.tag(text.value);
      expect(checkSpans(guideline, text, suggestions)).toEqual([]);
      for (const { start, end, tag } of suggestions) {
        expect(text.snap(text.trim({ start, end }))).toEqual({ start, end });
        expect(tag).not.toBe(guideline.pendingTag);
      }
      expect(uncertainty).toBeGreaterThanOrEqual(0);
      expect(uncertainty).toBeLessThanOrEqual(1);
    }),
    { numRuns: 300 },
  );
});

it('tags to the end of a long line that has no sentence end', () => {
  const { suggestions, uncertainty } = starter.tag('右肺上葉に結節を認め、'.repeat(1000));
  expect(suggestions.length).toBe(2000);
  expect(uncertainty).not.toBeNaN();
});

it('gives one model for the same documents, which survives being stored', () => {
  const train = () => new Learner(guideline).train(documents);
  const bytes = packModel(train());
  expect(Buffer.compare(bytes, packModel(train()))).toBe(0);
  const [source] = reports(1, 3);
  expect(shown(unpackModel(guideline, bytes), tagged(source!).text)).toBe(source);
});

it('learns nothing from an example that it must not see', () => {
  const example = tagged('全体に<F>ポポ</>です。');
  const fromExample = new Learner(guideline, { examples: [example, example, example] });
  expect(shown(fromExample.train([]), example.text)).toContain('<F>');
  expect(shown(fromExample.train([], [example]), example.text)).not.toContain('<F>');
});

it('works under another guideline, from its banks alone', async () => {
  const [disease] = guideline.tags;
  const tags = [{ ...disease!, name: 'Pest', attribute: undefined }, guideline.tag(guideline.pendingTag)!];
  const other = new Guideline({
    ...guideline.data,
    name: 'plants',
    tags,
    attributes: [],
    tnm: undefined,
    manual: undefined,
    cues: undefined,
  });
  const bank = {
    name: 'pests',
    rows: [{ phrase: 'うどんこ病', labels: [{ term: 'うどんこ病', icd10: 'B49', score: 1 }] }],
  };
  const tagger = (await starterLearner(other, [bank])).train([]);
  expect(shown(tagger, '葉にうどんこ病が出た。')).toBe('葉に<Pest>うどんこ病</>が出た。');
});
