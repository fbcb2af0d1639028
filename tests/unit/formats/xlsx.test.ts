import { expect, it } from 'vitest';
import { bytesSource } from '@/lib/formats/source';
import { openWorkbook } from '@/lib/formats/xlsx';
import { read, refusal } from './support';
import { workbookOf } from './zips';

async function rowsOf(...parts: Parameters<typeof workbookOf>) {
  const rows = [];
  for await (const row of (await openWorkbook(bytesSource('a.xlsx', await workbookOf(...parts)))).read())
    rows.push(row);
  return rows;
}

const strings = [
  '<si><r><rPr><b/></rPr><t>右肺</t></r><r><t xml:space="preserve"> 結節</t></r><rPh sb="0" eb="2"><t>ウハイ</t></rPh></si>',
  '<si><t>a_x000D_\r\nb &lt;&#x20BB7; _x005F_x000D_</t></si>',
  '<si><t/></si>',
].join('');
const styles = `<numFmts><numFmt numFmtId="176" formatCode="[$-411]ggge&quot;年&quot;m&quot;月&quot;"/>
  <numFmt numFmtId="177" formatCode="[Red][>1]0.0\\ &quot;mm&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
  <cellXfs><xf numFmtId="0"/><xf numFmtId="14"><alignment/></xf><xf numFmtId="176"/><xf numFmtId="177"/></cellXfs>`;

it.each([
  ['<c t="s"><v>0</v></c>', '右肺 結節'],
  ['<c t="s"><v>1</v></c>', 'a\r\nb <𠮷 _x000D_'],
  ['<x:c t="inlineStr"><x:is><x:t><![CDATA[<c>増大</c> &lt;]]></x:t></x:is></x:c>', '<c>増大</c> &lt;'],
  ['<c t="str"><f>A1&amp;"7"</f><v>007</v></c>', '007'],
  ['<c t="b"><v>0</v></c>', 'FALSE'],
  ['<c><v>0.10000000000000001</v></c>', '0.1'],
  ['<c s="1"><v>45383</v></c>', '2024-04-01'],
  ['<c s="2"><v>45383.416666666664</v></c>', '2024-04-01T10:00:00'],
  ['<c s="3"><v>12.5</v></c>', '12.5'],
  ['<c t="d"><v>2024-04-01T10:00:00</v></c>', '2024-04-01T10:00:00'],
])('reads %s', async (cell, text) => {
  expect(await rowsOf(`<row>${cell}</row>`, { strings, styles })).toEqual([{ line: 1, cells: [text] }]);
});

it('counts dates from 1904 where the workbook says so', async () => {
  const rows = await rowsOf('<row><c s="1"><v>43921</v></c></row>', { styles, settings: 'date1904="1"' });
  expect(rows[0]!.cells).toEqual(['2024-04-01']);
});

it('places cells by their addresses, and passes over blank rows', async () => {
  const sheet = `<row r="2"/><row><c r="B3"><v>1</v></c><c t="e"><v>#N/A</v></c><c><v>2</v></c><c r="XFD3" s="1"/></row>
    <row r="9"><c r="A9" t="s"><v>2</v></c></row><row r="1048576"><c r="A1048576"><v>3</v></c></row>`;
  expect(await rowsOf(sheet, { strings })).toEqual([
    { line: 3, cells: ['', '1', '', '2'] },
    { line: 1_048_576, cells: ['3'] },
  ]);
});

it('reads each row once across chunks, whatever follows the last', async () => {
  const numbers = Array.from({ length: 20_000 }, (_, n) => `${n}`);
  const sheet = numbers.map((n) => `<row><c t="str"><v><![CDATA[${n}</row>]]></v></c></row>\n<!-- <row/> -->`).join('');
  const rows = await rowsOf(sheet, { after: '<hyperlink ref="A1"/>'.repeat(200_000) });
  expect(rows).toEqual(numbers.map((n) => ({ line: Number(n) + 1, cells: [`${n}</row>`] })));
});

it('keeps a note beside the table as metadata', async () => {
  const row = (...cells: string[]) => `<row>${cells.map((text) => `<c t="str"><v>${text}</v></c>`).join('')}</row>`;
  const sheet = row('text', 'age') + row('咳').repeat(40) + row('痰', '', '要確認');
  expect((await read({ 'a.xlsx': await workbookOf(sheet) })).documents.at(-1)!.metadata).toEqual({ 3: '要確認' });
});

it.each([
  ['<row r="4"><c t="s"><v>7</v></c></row>', /^bad-table a.xlsx:4: /],
  ['<row><c><v>one</v></c></row>', /^bad-table a.xlsx:1: /],
  ['<row><c><v>1</v></c>', /^bad-xml a.xlsx.*ends too early/],
])('refuses %s', async (sheet, wanted) => {
  expect(await refusal({ 'a.xlsx': await workbookOf(sheet) })).toMatch(wanted);
});
