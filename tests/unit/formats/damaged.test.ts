import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import { isShokenError } from '@/lib/core/errors';
import { blocksSaving, checkSpans } from '@/lib/core/rules';
import { Text } from '@/lib/core/text';
import { writeCsv, writeXlsx } from '@/lib/formats/spreadsheet';
import { download, read, tagged, write, type Files } from './support';

const SECRET = '山田太郎';
const document = tagged(`𠮷${SECRET}の<A>右\n肺</>に<D positive>結節</>、<TIMEX3 CC>術後</>。`, {
  metadata: { a: [1] },
});
document.spans[1]!.concepts = [{ term: '肺結節', icd10: 'R91' }];
const inlineText = `${SECRET}の<A>右肺</A>に<D certainty="positive" correction="x">結節</D> &amp;`;
const rows = [
  ['id', 'text', 'age'],
  ['1', inlineText, 64],
  ['2', '咳\n痰', 70],
];

const SAMPLES: Record<string, Files> = {
  text: { 'a.txt': inlineText },
  csv: { 'a.csv': writeCsv(rows) },
  xlsx: { 'a.xlsx': await writeXlsx(rows) },
  zip: await download([document], { format: 'brat' }),
};
for (const format of ['xml', 'medtxt', 'jsonl', 'brat', 'label-studio', 'doccano'] as const) {
  const { files } = await write([document], { format });
  SAMPLES[format] = Object.fromEntries(Object.entries(files).filter(([path]) => !path.includes('conf')));
}

const INSERTS = [
  '<',
  '>',
  '</',
  '"',
  '&',
  '&#xD800;',
  '<!--',
  '<A>',
  '{',
  '}',
  '[',
  ']',
  ',',
  '\\',
  '\\ud800',
  '\n',
  '\r',
  '\t',
  '\0',
  ' ',
  '-',
  '9',
  '1e99',
  'null',
  '__proto__',
  ';',
];
const damage = fc.record({
  file: fc.nat(),
  at: fc.noBias(fc.nat(9999)),
  remove: fc.constantFrom(0, 0, 1, 1, 3, 12, Infinity),
  insert: fc.oneof(
    fc.constantFrom('', ...INSERTS).map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 1 }),
  ),
});

it.each(Object.entries(SAMPLES))('damaged %s gives sound documents, or an error that names the file', (_, sample) =>
  fc.assert(
    fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 3 }), async (damages) => {
      const files = { ...sample };
      const names = Object.keys(files);
      for (const { file, at, remove, insert } of damages) {
        const name = names[file % names.length]!;
        const bytes = Buffer.from(files[name]!);
        const start = at % (bytes.length + 1);
        files[name] = Buffer.concat([bytes.subarray(0, start), insert, bytes.subarray(start + remove)]);
      }
      const outcome = await read(files).catch((error: Error) => error);
      if (outcome instanceof Error) {
        if (!isShokenError(outcome)) throw outcome;
        expect(names.some((name) => outcome.message.startsWith(name))).toBe(true);
        return;
      }
      for (const { id, text: value, spans } of outcome.documents) {
        const text = new Text(value);
        expect(id + value).not.toMatch(/[\0\r\p{Cs}]/u);
        expect(spans.filter(({ start, end }) => !(start >= 0 && start < end && end <= text.length))).toEqual([]);
        expect(checkSpans(guideline, text, spans).filter(blocksSaving)).toEqual([]);
      }
    }),
    { numRuns: 250 },
  ),
);

it.each([
  ['a.txt', '<A '],
  ['a.txt', '<A "'],
  ['a.txt', '<A>'],
  ['a.xml', '<!--'],
  ['a.xml', '<?'],
  ['a.xml', '<article '],
  ['a.xml', ' '],
  ['a.jsonl', '{'],
  ['a.jsonl', ' '],
  ['a.csv', '"'],
  ['a.csv', "'"],
])('%s made of %j a million times is refused', async (name, piece) => {
  await expect(read({ [name]: piece.repeat(1_000_000) })).rejects.toMatchObject({ name: 'ShokenError' });
});
