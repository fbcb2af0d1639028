import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import type { Mark } from '@/lib/core/spans';
import { Learner } from '@/lib/tagger/learner';
import { scoreSpans } from '@/lib/tagger/score';
import { read } from '@/tests/unit/formats/support';

const REPORT = `import json, sys; from seqeval.metrics import classification_report as report
json.dump(report(*json.load(sys.stdin), output_dict=True, zero_division=0), sys.stdout, default=int)`;

function bio(text: string, spans: Mark[]): string[] {
  const labels = Array.from(text, () => 'O');
  for (const { start, end, tag } of spans) labels.fill(`I-${tag}`, start, end)[start] = `B-${tag}`;
  return labels;
}

it('scores as seqeval does', async () => {
  const demo = (await read(['guidelines/lung-2020/demo.xml'])).documents.filter(({ spans }) => spans.length);
  const tagger = new Learner(guideline).train(demo.filter((_, n) => n % 2));
  const pairs = demo.map(({ text, spans }) => ({ text, gold: spans, offered: tagger.tag(text).suggestions }));
  const input = JSON.stringify(
    (['gold', 'offered'] as const).map((side) => pairs.map((pair) => bio(pair.text, pair[side]))),
  );
  const output = execFileSync(process.env.SHOKEN_PYTHON ?? 'python3', ['-c', REPORT], { input, encoding: 'utf8' });
  const theirs = JSON.parse(output) as Record<string, Record<string, number>>;
  const { tags, total } = scoreSpans(guideline, pairs);
  expect(total.f1).toBeLessThan(1);
  for (const { tag, precision, recall, f1, gold } of [...tags, { tag: 'micro avg', ...total }]) {
    const near = (value: number): unknown => expect.closeTo(value, 10);
    expect(theirs[tag]).toEqual({
      precision: near(precision),
      recall: near(recall),
      'f1-score': near(f1),
      support: gold,
    });
  }
});
