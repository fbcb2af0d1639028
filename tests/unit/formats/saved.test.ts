import { describe, expect, it } from 'vitest';
import { corpus, encoded, read, refusal, type Files } from './support';

const TAGGED = '右肺上葉に①結節影を認めます。\n<D certainty="negative">胸水</D>はありません。';
const TEXT = TAGGED.replace(/<.*?>/g, '');
const pretty = (value: unknown) => `${JSON.stringify(value, null, 1)}\n`;
const SAMPLES: Record<string, Record<string, string>> = {
  text: { '007.txt': TAGGED },
  csv: { 'a.csv': `id,text\n007,"${TAGGED.replaceAll('"', '""')}"\n` },
  tsv: { 'a.tsv': `id\ttext\n007\t"${TAGGED.replaceAll('"', '""')}"\n` },
  xml: { 'a.xml': corpus(TAGGED).replace('"1"', '"007"') },
  jsonl: {
    'a.jsonl': `${JSON.stringify({ id: '007', text: TEXT, spans: [{ start: 16, end: 18, tag: 'D_negative' }] })}\n\n`,
  },
  brat: { '007.txt': TEXT, '007.ann': 'T1\tDisease 16 18\t胸水\nA1\tcertainty T1 negative\n' },
  doccano: { 'a.jsonl': `${JSON.stringify({ id: '007', text: TEXT, label: [[16, 18, 'D_negative']] })}\n` },
  'label-studio': {
    'a.json': pretty([
      {
        data: { id: '007', text: TEXT },
        annotations: [{ result: [{ value: { start: 16, end: 18, labels: ['D_negative'] } }] }],
      },
    ]),
  },
};
const windows = (text: string) => text.replaceAll('\n', '\r\n');
const WAYS: Record<string, (text: string) => string | Buffer> = {
  'UTF-8': (text) => text,
  'a byte-order mark and CRLF': (text) => `\ufeff${windows(text)}`,
  CR: (text) => text.replaceAll('\n', '\r'),
  CP932: (text) => encoded(windows(text), 'SJIS'),
  'EUC-JP': (text) => encoded(text, 'EUCJP'),
  'ISO-2022-JP': (text) => encoded(text, 'JIS'),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${windows(text)}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16LE with no mark': (text) => Buffer.from(text, 'utf16le'),
};

describe.each(Object.entries(SAMPLES))('%s', (_, sample) => {
  it.each(Object.entries(WAYS))('reads the same in %s', async (_, save) => {
    const files: Files = Object.fromEntries(Object.entries(sample).map(([name, text]) => [name, save(text)]));
    expect(await read(files)).toMatchObject({ ids: ['007'], shown: [TEXT.replace('胸水', '<D negative>胸水</>')] });
  });
});

it('names an encoding that it assumed, and takes the one that it is given', async () => {
  expect((await read({ 'a.txt': encoded(TEXT, 'SJIS') })).notices[0]!.message.en).toContain('shift_jis');
  const latin = { 'a.txt': Buffer.from('5 µg', 'latin1') };
  expect(await read(latin, { encoding: 'windows-1252' })).toMatchObject({ shown: ['5 µg'], codes: [] });
  expect(await refusal(latin, { encoding: 'utf-8' })).toMatch(/^encoding a.txt:1: .*not valid utf-8/);
  expect(await refusal(latin, { encoding: 'klingon' })).toMatch(/^encoding "klingon"/);
});

it('finds the encoding of a file whose Japanese comes late', async () => {
  const { shown } = await read({
    'a.csv': encoded(`id,text\n${'1,no findings\n'.repeat(9000)}2,胸水はありません。\n`, 'SJIS'),
  });
  expect(shown.at(-1)).toBe('胸水はありません。');
});

it('refuses what is not text, and says what to do with other programs’ files', async () => {
  expect(await refusal({ 'a.txt': Buffer.from('89504e470d0a1a0a0000000d49484452ff00', 'hex') })).toMatch(
    /^encoding a.txt/,
  );
  expect(await refusal({ 'a.pdf': '%PDF-1.7' })).toMatch(/^unknown-format a.pdf: .*Save it as/);
  expect(await refusal({ 'a.txt': ' \n' })).toMatch(/^no-documents a.txt/);
});

describe('plain text', () => {
  it.each([
    ['<S> 咳 <O> SpO2<90%、CRP>10 &amp; <A> 肺炎 <P> 入院', undefined, []],
    ['<A> <A>右肺</A> SpO2<90% &lt;\n<P>', '<A> <A>右肺</> SpO2<90% <\n<P>', []],
    ['fixed-width export\0', 'fixed-width export\ufffd', ['bad-character']],
    ['<script>alert(1)</script>', undefined, ['tag-as-text']],
    ['<d certainty=“positive”>咳</D>', '<D positive>咳</>', []],
    ['<A>右肺<D certainty="positive">の癌</A>腫</D>', '<A>右肺</><D positive>の癌腫</>', ['no-nesting']],
  ])('reads %j', async (source, shown, codes) => {
    expect(await read({ 'a.txt': source })).toMatchObject({ shown: [shown ?? source], codes });
  });

  it('refuses half a tag, unless told that there are none', async () => {
    expect(await refusal({ 'a.txt': '\n<D certainty="positive">咳' })).toMatch(/^bad-tags a.txt:2: <D>/);
    expect(await refusal({ 'a.txt': '咳</D>' })).toMatch(/^bad-tags a.txt:1: <\/D>/);
    expect((await read({ 'a.txt': '咳</D>' }, { inlineTags: false })).shown).toEqual(['咳</D>']);
  });

  it('maps labels', async () => {
    const file = { 'a.txt': '<症状>咳</症状><memo>と</memo>' };
    expect(await read(file, { labels: { 症状: 'D_positive', memo: null } })).toMatchObject({
      shown: ['<D positive>咳</>と'],
      codes: ['ignored-label'],
    });
    expect(await refusal(file, { labels: { 症状: 'Z' } })).toMatch(/^unknown-tag "症状" is mapped to "Z"/);
  });
});
