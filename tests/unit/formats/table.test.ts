import { expect, it } from 'vitest';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import { previewInputs } from '@/lib/formats/preview';
import { bytesSource } from '@/lib/formats/source';
import { writeCsv, writeXlsx } from '@/lib/formats/spreadsheet';
import { tableCells } from '@/lib/formats/table';
import { read, refusal, tagged, write } from './support';

async function cellsOf(name: string, content: string | Buffer): Promise<string[][]> {
  const rows = [];
  for await (const cells of tableCells(bytesSource(name, content))) rows.push(cells);
  return rows;
}

it.each([
  ['a.csv', 'ID,本文\n007,"咳, 痰"\n,\n\n'],
  ['a.csv', '所見\n2024年, 4月\n\nid;Text\n007;咳, 痰\n'],
  ['a.csv', 'sep=|\n文書番号|読影 所見\n007|咳, 痰\n'],
  ['a.csv', ',ＩＤ , TEXT,\n,007,"咳, 痰",\n,ＩＤ , TEXT,\n'],
  ['a.csv', 'id, text\n007, "咳, 痰"\n'],
  ['a.txt', 'id\ttext\n007\t咳, 痰\n'],
])('reads %s %j', async (name, content) => {
  expect((await read({ [name]: content })).documents).toEqual([{ id: '007', text: '咳, 痰', spans: [] }]);
});

it('reads roles and metadata from a workbook, and lists the rows left out', async () => {
  const rows = [
    ['一覧'],
    [],
    ['ID', '患者ID', '種別', '件名', '本文', '年齢'],
    ['007', 12, 'CT', '初回', ' 咳\n痰', 64],
    ['008'],
  ];
  expect(await read({ 'a.xlsx': await writeXlsx(rows) })).toMatchObject({
    documents: [{ id: '007', group: '12', kind: 'CT', title: '初回', text: ' 咳\n痰', metadata: { 年齢: '64' } }],
    codes: ['above-header', 'empty-text'],
  });
  expect(await refusal({ 'a.xlsx': await writeXlsx(rows) }, { sheet: 'x' })).toMatch(/no sheet "x"/);
});

it('asks where the text column is unclear, and takes the answer', async () => {
  const content = 'no,所見,内容\n1,咳,痰\n';
  const { error } = await previewInputs([bytesSource('a.csv', content)], { guideline });
  expect(error).toMatchObject({ code: 'columns-needed', table: { names: ['no', '所見', '内容'] } });
  const { documents } = await read({ 'a.csv': content }, { columns: { text: '内容', id: null } });
  expect(documents).toEqual([{ id: 'a-1', text: '痰', metadata: { no: '1', 所見: '咳' }, spans: [] }]);
  expect((await read({ 'a.csv': '1,咳\n2,痰' }, { columns: { header: 0, id: 1, text: 2 } })).shown).toEqual([
    '咳',
    '痰',
  ]);
  expect(await refusal({ 'a.csv': '1,咳\n2,痰' })).toMatch(/^columns-needed a.csv:1: No header/);
  expect(await refusal({ 'a.csv': content }, { columns: { text: 9 } })).toMatch(/"9" is not among the table's 3/);
});

it.each([
  ['id,text\n1,"a\nb"\n2,咳, 痰\n3,c\n', /^bad-table a.csv:4: This row has 3 cells/],
  ['id,text\n1,a\n2,"咳\n3,c\n', /^bad-table a.csv:3: A quotation mark/],
  ['id,text\n1,"咳\n2,"痰"\n3,c\n', /^bad-table a.csv:2: A quotation mark/],
])('refuses %j', async (content, wanted) => {
  expect(await refusal({ 'a.csv': content })).toMatch(wanted);
});

it('names the line of a quotation mark left open after many rows', async () => {
  expect(await refusal({ 'a.csv': `id,text\n${'1,a\n'.repeat(5000)}2,"咳\n` })).toMatch(/^bad-table a.csv:5002: /);
});

it('keeps a quotation mark inside a cell', async () => {
  expect((await read({ 'a.tsv': 'id\ttext\n1\ta 5" scar\n2\t"Cough" since May\n' })).shown).toEqual([
    'a 5" scar',
    '"Cough" since May',
  ]);
});

it('writes cells that cannot run as formulas, and reads them back', async () => {
  const rows = [
    ['a', 'b'],
    ['=1+1', '+'],
    ['-3', ' @x'],
    ['＝1', "'=x"],
    ['a"b', '007\n;'],
  ];
  expect(writeCsv(rows)).toBe(`\ufeffa,b\r\n"'=1+1","'+"\r\n"'-3","' @x"\r\n"'＝1","''=x"\r\n"a""b","007\n;"\r\n`);
  expect(await cellsOf('a.csv', writeCsv(rows))).toEqual(rows);
  expect(await cellsOf('a.xlsx', await writeXlsx(rows))).toEqual(rows);
  expect(await cellsOf('a.csv', '辞書\n\n咳,R05\n痰,R09\n')).toEqual([
    ['咳', 'R05'],
    ['痰', 'R09'],
  ]);
});

it('writes a span a row', async () => {
  const document = tagged('<D negative>咳</><T-val>-2</>', { title: '=x' });
  document.spans[0]!.concepts = [{ term: '咳嗽', icd10: 'R05' }];
  expect((await write([document], { format: 'csv' })).main.split('\r\n').slice(1)).toEqual([
    `1,"'=x",,,0,1,D,negative,咳,,咳嗽,R05,,`,
    `1,"'=x",,,1,3,T-val,,"'-2",,,,,`,
    '',
  ]);
});
