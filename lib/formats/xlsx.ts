import { buffer } from 'node:stream/consumers';
import { fileMessages as messages } from '@/lib/i18n/formats';
import { clip, fileError } from './notice';
import { bytesSource, readBytes, type Source } from './source';
import { zipEntries } from './unzip';
import { zipped } from './zip';

/** A workbook is read whole, so it has lower limits than other files. */
const MOST_BYTES = 2 ** 27;
const MOST_CELLS = 20_000_000;
const OLD_OR_LOCKED = 'd0cf11e0';

/** The library fills a grid up to the furthest cell, which a tiny file can put billions of cells away. */
async function gridSize(sheet: Source): Promise<number> {
  let [rows, columns, rest] = [0, 1, ''];
  for await (const chunk of sheet.open()) {
    const xml = rest + Buffer.from(chunk).toString('latin1');
    for (const [, letters = '', row] of xml.matchAll(/\sr\s{0,9}=\s{0,9}["']([A-Z]{0,9})(\d{1,12})/g)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    rest = xml.slice(-48);
  }
  return rows * columns;
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.replace(/T00:00:00\.000Z$|\.000Z$/, '') ?? '';
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  if (typeof cell === 'number') return String(cell);
  // Excel writes a carriage return as `_x000D_`.
  return typeof cell === 'string'
    ? cell.replace(/_x(00[01][\dA-F]|005F)_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    : '';
}

/** The rows of the `wanted` sheet, or else of the first that is not empty, and the names of all that are not. */
export async function readWorkbook(source: Source, wanted?: string) {
  const refuse = (cause = messages.badWorkbook, code = 'bad-table') => fileError(code, source.name, undefined, cause);
  const tooLarge = () => refuse(messages.workbookTooLarge(MOST_BYTES / 2 ** 20, MOST_CELLS), 'too-large');
  if (source.size > MOST_BYTES) throw tooLarge();
  const bytes = await readBytes(source);
  if (bytes.toString('hex', 0, 4) === OLD_OR_LOCKED) throw refuse(messages.lockedWorkbook);
  const parts = await zipEntries(bytesSource(source.name, bytes));
  if (parts.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) throw tooLarge();
  let cells = 0;
  for (const part of parts) if ((cells += await gridSize(part)) > MOST_CELLS) throw tooLarge();

  // The library would trust headers that the limits above never saw, so it gets only the parts that passed.
  async function* passed() {
    for (const part of parts) {
      if (/\.(?:xml|rels)$/.test(part.path)) yield { path: part.path, content: await readBytes(part), whole: true };
    }
  }
  const checked = await buffer(zipped(passed()));
  const { default: readXlsxFile } = await import('read-excel-file/node');
  const all = await readXlsxFile(checked, { trim: false }).catch(() => Promise.reject(refuse()));
  const filled = all.filter(({ data }) => data.length > 0);
  const sheets = filled.map(({ sheet }) => sheet);
  const chosen = wanted === undefined ? filled[0] : all.find(({ sheet }) => sheet === wanted);
  if (wanted !== undefined && !chosen) throw refuse(messages.noSuchSheet(clip(wanted), sheets.map(clip).join(', ')));
  return { sheets, rows: chosen?.data.map((row) => row.map(cellText)) ?? [] };
}
