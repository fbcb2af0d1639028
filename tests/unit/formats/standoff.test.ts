import { describe, expect, it } from 'vitest';
import { read, refusal, tagged, write } from './support';

const TEXT = '𠮟責後に\r\n頭痛あり。';
const SHOWN = ['𠮟責後に\n<P>頭痛</>あり。'];
const json = (value: unknown) => ({ 'a.json': JSON.stringify(value) });

describe('jsonl', () => {
  it('needs only text, and keeps other fields as metadata', async () => {
    const { documents } = await read({ 'a.jsonl': '{"text":"咳"}\n\n{"id":7,"text":"痰","ward":1,"title":null}' });
    expect(documents).toEqual([
      { id: 'a-1', text: '咳', spans: [] },
      { id: '7', text: '痰', metadata: { ward: 1 }, spans: [] },
    ]);
  });

  it('moves offsets with a byte-order mark and CRLF', async () => {
    expect((await read(json({ text: `\ufeff${TEXT}`, spans: [{ start: 7, end: 9, tag: 'p' }] }))).shown).toEqual(SHOWN);
  });

  it.each([
    ['{"text":"a"}\n{"text":"b"', /^bad-json a.jsonl:2: /],
    ['[{"text":"a"},\n', /^bad-json a.jsonl:2: .*ends too early/],
    ['{"text":"a","tokens":["a"],"ner_tags":["B-A"]}', /^unknown-format a.jsonl:1: Token labels/],
    ['{"text":"a"}\n{"body":"b"}', /^bad-field a.jsonl:2: "text" .*string/],
    ['{"text":"a","spans":[{"start":"0","end":1,"tag":"A"}]}', /"spans.0.start"/],
    ['{"text":"a","spans":[{"start":0,"end":2,"tag":"A"}]}', /^bad-offsets a.jsonl:1: The span 0–2/],
    ['{"text":"ab","spans":[{"start":0,"end":1,"tag":"A","text":"b"}]}', /^bad-offsets .*not what the span says/],
  ])('refuses %j', async (content, wanted) => {
    expect(await refusal({ 'a.jsonl': content })).toMatch(wanted);
  });
});

describe('brat', () => {
  it.each([
    [TEXT, '6 8'],
    [TEXT, '5 7'],
    [`\ufeff${TEXT}`, '7 9'],
    [TEXT.replace('\r', ''), '6 8'],
  ])('finds the span of %j at %s by its quote', async (text, extent) => {
    expect((await read({ 'a.txt': text, 'a.ann': `T1\tPending ${extent}\t頭痛\r\n` })).shown).toEqual(SHOWN);
  });

  it.each(['\n', '\r\n'])('joins fragments over %j, and lists what it cannot keep', async (lineEnd) => {
    const ann =
      'T1\tAnatomical 0 1;2 3\t右 肺\nT2\tFeature 3 4;5 6\t大 い\nA1\tx T2\nR1\tr Arg1:T1 Arg2:T2\n#1\tAnnotatorNotes T1\thm\n';
    const { shown, notices } = await read({ 'a.txt': `右${lineEnd}肺大きい`, 'a.ann': ann });
    expect(shown).toEqual(['<A>右\n肺</>大きい']);
    expect(notices.map(({ code, position }) => `${code} ${position.file}:${position.line}`)).toEqual([
      'discontinuous a.ann:2',
      'relation a.ann:4',
      'note a.ann:5',
    ]);
  });

  it('refuses a bad line, a wrong quote and a missing file', async () => {
    expect(await refusal({ 'a.txt': '咳', 'a.ann': '\nT1\tDisease x' })).toMatch(/^bad-standoff a.ann:2: /);
    expect(await refusal({ 'a.txt': '咳', 'a.ann': 'A1\tcertainty T9 positive' })).toMatch(/T9/);
    expect(await refusal({ 'a.txt': '咳', 'a.ann': 'T1\tDisease 0 1\t痰' })).toMatch(/^bad-offsets a.ann:1: /);
    expect(await refusal({ 'a.ann': '' })).toMatch(/^missing-text a.ann/);
    expect(await refusal({ 'a.txt': '咳' }, { from: 'brat' })).toMatch(/^missing-standoff a.txt/);
  });

  it('gives every id a file of its own inside the folder', async () => {
    const { files, lost } = await write(
      ['../x', 'CON', 'a', 'A', 'a'].map((id) => tagged('咳', { id })),
      { format: 'brat' },
    );
    expect(Object.keys(files).filter((path) => path.endsWith('.txt'))).toEqual([
      '%2E.%2Fx.txt',
      '%43ON.txt',
      'a.txt',
      'A~1.txt',
      'a~2.txt',
    ]);
    expect(lost).toEqual({ id: 2 });
    expect(files['annotation.conf']).toContain('certainty\tArg:Disease, Value:positive|suspicious|negative|general');
  });
});

describe('Label Studio', () => {
  const result = (start: number, tag = 'P') => [
    { id: 'x', value: { start, end: start + 2, text: '頭痛', labels: [tag] } },
  ];

  it.each([6, 7])('reads a span at %i, in either unit', async (start) => {
    expect((await read(json([{ data: { report: TEXT }, annotations: [{ result: result(start) }] }]))).shown).toEqual(
      SHOWN,
    );
  });

  it('passes over cancelled work, and says which annotation or prediction it read', async () => {
    const task = { data: { text: TEXT }, predictions: [{ result: result(6) }] };
    const cancelled = { result: result(6, 'A'), was_cancelled: true };
    expect(await read(json({ ...task, annotations: [cancelled] }))).toMatchObject({
      shown: SHOWN,
      codes: ['predictions'],
    });
    const annotations = [
      { result: [...result(6), { type: 'relation' }], ground_truth: true },
      { result: result(6, 'A') },
    ];
    expect(await read(json({ ...task, annotations }))).toMatchObject({
      shown: SHOWN,
      codes: ['other-annotations', 'relation'],
    });
    expect(await read(json({ ...task, annotations }), { layer: 'predictions' })).toMatchObject({
      shown: SHOWN,
      codes: [],
    });
    expect(await refusal(json([{ text: 'a', annotation_id: 1 }]))).toMatch(/JSON-MIN/);
  });
});

describe('doccano', () => {
  it('asks for the unit only when the two readings differ', async () => {
    const file = json({ text: TEXT, label: [[7, 9, 'P']] });
    expect(await refusal(file)).toMatch(/^offset-unit a.json:1: /);
    expect((await read(file, { offsets: 'utf-16' })).shown).toEqual(SHOWN);
    expect((await read(json({ text: TEXT, label: [[6, 8, 'P']] }), { offsets: 'code-points' })).shown).toEqual(SHOWN);
    expect((await read(json({ text: '咳𠮟', label: [[0, 1, 'P']] }))).shown).toEqual(['<P>咳</>𠮟']);
    expect((await read(json({ text: '𠮟咳', label: [[2, 3, 'P']] }))).shown).toEqual(['𠮟<P>咳</>']);
  });

  it('reads entities, and lists relations and unknown labels', async () => {
    const entities = ['T-test_executed', 'Drug'].map((label, n) => ({
      id: n,
      label,
      start_offset: n,
      end_offset: n + 1,
    }));
    const { shown, notices } = await read(json({ text: 'ab', entities, relations: [{}] }));
    expect([shown, notices]).toMatchObject([['<T-test executed>a</>b'], [{ code: 'relation' }, { label: 'Drug' }]]);
  });
});

it('takes a field named data beside the text for metadata, not for a Label Studio task', async () => {
  expect((await read({ 'a.jsonl': '{"text":"咳","data":{"ward":"5F"}}' })).documents).toMatchObject([
    { text: '咳', metadata: { data: { ward: '5F' } } },
  ]);
});
