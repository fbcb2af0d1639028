import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Encoding from 'encoding-japanese';
import { afterAll, expect, test } from 'vitest';
import { writeXlsx } from '@/lib/formats/spreadsheet';
import { readCode } from '@/lib/normalize/bank';
import { readBankFile } from '@/lib/normalize/bank-file';
import { readLabelList, writeLabelList } from '@/lib/normalize/label-list';
import { previewBank, readBank } from '@/lib/normalize/read-bank';

const table = (...lines: string[]) => lines.map((line) => line.split('\t'));
const read = async (...lines: string[]) =>
  (await readBank(table(...lines), 'bank.tsv')).rows.map(
    ({ phrase, labels }) =>
      `${phrase}: ${labels.map(({ term, icd10 = '-', score }) => `${term} ${icd10} ${score}`).join(', ')}`,
  );

test('a headless dictionary: codes gain a dot, -1 is nothing, and joined names share the row', async () => {
  expect(await read('熱発\tR509\t発熱', '何か変\t-1\t-1', '咳と痰\tR05,R093\t咳，喀痰')).toEqual([
    '熱発: 発熱 R50.9 1',
    '何か変: ',
    '咳と痰: 咳 R05 0.5, 喀痰 R09.3 0.5',
  ]);
});

test('named columns are found among many', async () => {
  expect(await read('ID\t出現形\t出現形よみ\t正規形\tTO:ICD-10\tTO:MedDRA', '1\tせき\tせき\t咳嗽\tR05\t100')).toEqual([
    'せき: 咳嗽 R05 1',
  ]);
});

test.each([
  ['a column for each term', ['id\tphrase\t悪寒\t発熱', '1\tぞくぞく熱い\t0.3\t0.7', '2\tさむけ\t1\t0']],
  [
    'a row for each pair',
    ['phrase\tterm\tscore', 'ぞくぞく熱い\t悪寒\t0.3', 'さむけ\t悪寒\t1', 'ぞくぞく熱い\t発熱\t0.7'],
  ],
  ['a list in a cell', ['phrase\tlabels', 'ぞくぞく熱い\t悪寒: 0.3, 発熱: 0.7', 'さむけ\t悪寒: 1']],
  [
    'a dictionary in a cell',
    ['phrase\tsoft', "ぞくぞく熱い\t{'発熱': 0.7, '悪寒': 0.3}", 'さむけ\t{"\\u60aa寒": 1.0}'],
  ],
])('soft labels as %s', async (_, lines) => {
  expect(await read(...lines)).toEqual(['ぞくぞく熱い: 発熱 - 0.7, 悪寒 - 0.3', 'さむけ: 悪寒 - 1']);
});

test('a term beside soft labels is the hard label', async () => {
  const { rows } = await readBank(
    table('phrase\tterm\ticd10\tlabels', 'あつい\t発熱\tR50.9\t悪寒: 0.6, 発熱: 0.4'),
    'b',
  );
  expect(rows[0]).toMatchObject({
    writtenFor: { term: '発熱' },
    labels: [{ term: '悪寒' }, { term: '発熱', icd10: 'R50.9' }],
  });
});

test('a given mapping overrides detection, in the preview too', async () => {
  const preview = await previewBank(table('発熱\t熱発'), { header: false, phrase: 1, term: 0 });
  expect(preview.rows).toMatchObject([{ phrase: '熱発', labels: [{ term: '発熱' }] }]);
});

test('a table that is no bank is refused by name and cause', async () => {
  await expect(read()).rejects.toMatchObject({ code: 'empty-bank' });
  await expect(read('発熱', '咳')).rejects.toThrow('bank.tsv has no column of standard terms');
  await expect(readBank(table('a\tb'), 'x', { header: false, phrase: 0, term: 7 })).rejects.toThrow('column 8');
});

test('label lists survive any sign in a term', () => {
  const labels = [{ term: '46,XX: "a\\b"', score: 0.25 }];
  expect(readLabelList(writeLabelList(labels))).toEqual(labels);
});

test('codes are read in any width, and what is no code is none', () => {
  expect(['ｒ５０９', 'R05', 'Q433a', '-1', 'fever'].map(readCode)).toEqual([
    'R50.9',
    'R05',
    'Q43.3',
    undefined,
    undefined,
  ]);
});

const folder = mkdtempSync(join(tmpdir(), 'shoken-bank-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('files load as CSV in Shift_JIS, TSV and xlsx', async () => {
  const cells = table('出現形\t標準病名', 'からだが熱い\t発熱');
  const joined = (by: string) => cells.map((row) => row.join(by)).join('\r\n');
  const files = {
    'a.csv': Uint8Array.from(Encoding.convert(joined(','), { to: 'SJIS', from: 'UNICODE', type: 'array' })),
    'a.tsv': joined('\t'),
    'a.xlsx': await writeXlsx(cells),
  };
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), content);
    expect(await readBankFile(join(folder, name))).toMatchObject({
      name,
      rows: [{ phrase: 'からだが熱い', labels: [{ term: '発熱' }] }],
    });
  }
});
