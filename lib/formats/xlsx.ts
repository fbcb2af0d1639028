// The libraries for xlsx build every sheet's whole grid, which a small file can make larger than memory. This reads a row at a time.
import { posix } from 'node:path';
import { LIMITS } from '@/lib/core/limits';
import { fileMessages as messages } from '@/lib/i18n/formats';
import { TextFile } from './decode';
import { readAttributes } from './markup';
import { clip, fileError } from './notice';
import { filledCells, MOST_COLUMNS, ROW_UNITS, type Row } from './rows';
import { bytesSource, readBytes, type Source } from './source';
import { zipEntries } from './unzip';
import { cellText, readDateStyles, richText, unescapeCell, type CellContext } from './xlsx-cells';
import { ElementFinder } from './xml-elements';

/** The shared texts are held in memory, and a few bytes can repeat a long one or skip thousands of columns. */
const MOST = { mebibytes: 128, texts: 2_000_000, cells: 20_000_000, characters: LIMITS.uploadBytes };
/** For the list of sheets and the styles, which are read whole. */
const PART_UNITS = 2 ** 24;
const OLD_OR_LOCKED = 'd0cf11e0';
const ROWS = new ElementFinder('row');
const CELLS = new ElementFinder('c');

const damaged = (name: string, line?: number) => fileError('bad-table', name, line, messages.badWorkbook);

function checkLimit(name: string, unit: keyof typeof MOST, amount: number): void {
  if (amount > MOST[unit]) throw fileError('too-large', name, undefined, messages.workbookTooLarge(MOST[unit], unit));
}

/** `A1` is in column 0. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) > 64; at++) column = column * 26 + (address.charCodeAt(at) & 31);
  return column - 1;
}

async function* sheetRows(name: string, sheet: TextFile, context: CellContext): AsyncGenerator<Row> {
  let [line, cellCount, characters] = [0, 0, 0];
  for await (const rows of ROWS.stream(sheet, ROW_UNITS)) {
    for (const { rest, content } of rows) {
      line = Number(readAttributes(rest).r) || line + 1;
      const cells: string[] = [];
      let column = -1;
      for (const cell of CELLS.within(content)) {
        const attributes = readAttributes(cell.rest);
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        if (column >= MOST_COLUMNS) throw fileError('too-large', name, line, messages.tooManyColumns(MOST_COLUMNS));
        const text = cellText(cell, attributes, context);
        if (text === undefined || column < 0) throw damaged(name, line);
        if (!text) continue;
        while (cells.length < column) cells.push('');
        cells[column] = text;
        checkLimit(name, 'characters', (characters += text.length));
      }
      checkLimit(name, 'cells', (cellCount += cells.length));
      const row = { line, cells };
      if (filledCells(row)) yield row;
    }
  }
}

async function readStrings(name: string, part?: TextFile): Promise<string[]> {
  const strings: string[] = [];
  for await (const items of part ? new ElementFinder('si').stream(part, ROW_UNITS) : []) {
    checkLimit(name, 'texts', strings.length + items.length);
    for (const item of items) strings.push(richText(item));
  }
  return strings;
}

/** Gives a function that hands out each XML part once, so that no workbook can have one read many times over. */
async function openParts(source: Source): Promise<(path: string) => TextFile | undefined> {
  const { name } = source;
  checkLimit(name, 'mebibytes', source.size / 2 ** 20);
  const bytes = await readBytes(source);
  if (bytes.toString('hex', 0, 4) === OLD_OR_LOCKED)
    throw fileError('bad-table', name, undefined, messages.lockedWorkbook);
  const entries = await zipEntries(bytesSource(name, bytes));
  checkLimit(name, 'mebibytes', entries.reduce((sum, { size }) => sum + size, 0) / 2 ** 20);
  const parts = new Map(entries.map((entry) => [posix.resolve('/', entry.path), entry]));
  return (path) => {
    const key = posix.resolve('/xl', path);
    const part = parts.get(key);
    parts.delete(key);
    return part && new TextFile(part, 'utf-8');
  };
}

/** Each worksheet by name, in order, as a function that reads its rows. */
async function openSheets(source: Source): Promise<Map<string, () => AsyncGenerator<Row>>> {
  const { name } = source;
  const take = await openParts(source);
  const whole = async (path: string) => (await take(path)?.whole(PART_UNITS)) ?? Promise.reject(damaged(name));
  const listed = (xml: string, element: string) =>
    new ElementFinder(element).within(xml).map(({ rest }) => readAttributes(rest));

  const workbook = await whole('workbook.xml');
  const links = listed(await whole('_rels/workbook.xml.rels'), 'Relationship');
  const linked = (type: string) => links.filter(({ Type }) => Type?.endsWith(`/${type}`));
  const [strings, styles] = ['sharedStrings', 'styles'].map((type) => linked(type)[0]?.Target);
  const context: CellContext = {
    strings: await readStrings(name, strings ? take(strings) : undefined),
    dateStyles: styles ? readDateStyles(await whole(styles)) : [],
    epoch: /^(?:1|true)$/.test(listed(workbook, 'workbookPr')[0]?.date1904 ?? '') ? 24_107 : 25_569,
  };
  const paths = new Map(linked('worksheet').map(({ Id, Target }) => [Id, Target]));
  const sheets = listed(workbook, 'sheet').flatMap((attributes) => {
    const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
    if (!path) return [];
    const part = take(path);
    if (!part) throw damaged(name);
    return [[unescapeCell(attributes.name ?? ''), () => sheetRows(name, part, context)] as const];
  });
  return new Map(sheets);
}

/** Reads the rows of the `wanted` sheet, or else of the first that is not empty. `sheets` names all that are not. */
export async function openWorkbook(source: Source, wanted?: string) {
  const all = await openSheets(source);
  const sheets: string[] = [];
  for (const [name, read] of all) {
    const rows = read();
    if (!(await rows.next()).done) sheets.push(name);
    await rows.return(undefined);
  }
  const read = all.get(wanted ?? sheets[0] ?? '');
  if (wanted !== undefined && !read) {
    throw fileError(
      'bad-table',
      source.name,
      undefined,
      messages.noSuchSheet(clip(wanted), sheets.map(clip).join(', ')),
    );
  }
  return { sheets, read: read ?? (() => []) };
}
