// Reads the doctor's sheet as it comes back: in either language, re-saved, with rows and columns moved, added or deleted.
import { fold } from '@/lib/core/fold';
import type { Guideline } from '@/lib/core/guideline';
import type { Outcome } from '@/lib/core/rulings';
import { TextFile } from '@/lib/formats/decode';
import { fileError } from '@/lib/formats/notice';
import type { Source } from '@/lib/formats/source';
import { readTable, type Table } from '@/lib/formats/table';
import type { Localized } from '@/lib/i18n/locale';
import { sheetMessages as messages } from '@/lib/i18n/pending-sheet';
import { MOST_ROWS } from './sheet-layout';

const READ = ['id', 'term', 'answer', 'value', 'concept', 'code', 'note'] as const;
export type SheetRow = Record<(typeof READ)[number], string> & { line: number };

/** Without width, case, spaces, brackets or closing marks, none of which people keep to. */
const bare = (cell: string) => fold(cell).replace(/[\s()<>「」"'。.、,:・/_‐‑–—−-]/g, '');
const spellings = (label: Localized) => Object.values(label).map(bare);

function findHeader({ sample }: Table) {
  for (const { line, cells } of sample) {
    const names = cells.map((cell) => bare(cell.trim().split(/[\r\n]/)[0]!));
    const at = (column: (typeof READ)[number]) =>
      names.findIndex((name) => [column, ...spellings(messages.columns[column])].includes(name));
    if (at('answer') >= 0 && (at('id') >= 0 || at('term') >= 0)) return { line, at: READ.map(at) };
  }
  return undefined;
}

/** The rows in which something was written. */
export async function readSheet(source: Source): Promise<SheetRow[]> {
  const file = new TextFile(source);
  let table = await readTable(file);
  for (const sheet of table.sheets?.slice(1, 20) ?? []) if (!findHeader(table)) table = await readTable(file, sheet);
  const header = findHeader(table);
  if (!header) throw fileError('bad-table', source.name, undefined, messages.noHeader);
  const rows: SheetRow[] = [];
  for await (const { line, cells } of table.rows) {
    if (line <= header.line) continue;
    const clean = (cell = '') =>
      cell
        .replace(/\r\n?/g, '\n')
        .replace(/[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu, '')
        .trim();
    const row = { line, ...Object.fromEntries(READ.map((name, i) => [name, clean(cells[header.at[i]!])])) } as SheetRow;
    if (row.answer || row.value || row.concept || row.code || row.note) rows.push(row);
    if (rows.length > MOST_ROWS) throw fileError('too-large', source.name, line, messages.tooManyRows(MOST_ROWS));
  }
  return rows;
}

/** The choice that a cell names, by its name, its label in either language, or both. */
function choose<T extends { name: string; label: Localized }>(choices: readonly T[], cell: string): T | undefined {
  const wanted = bare(cell);
  return choices.find((choice) => {
    const name = bare(choice.name);
    return name === wanted || spellings(choice.label).some((l) => [l, name + l, l + name].includes(wanted));
  });
}

/** A cell that could mean two things, such as `D or A` or `D?`, means nothing. */
export function readAnswer(guideline: Guideline, cell: string): { outcome: Outcome; tag?: string } | undefined {
  const tag = (choose(guideline.tags, cell) ?? guideline.readTag(bare(cell)))?.name;
  if (tag) return tag === guideline.pendingTag ? { outcome: 'keep' } : { outcome: 'tag', tag };
  const says = (...labels: Localized[]) => labels.flatMap(spellings).includes(bare(cell));
  if (says(messages.notAnEntity, messages.noTag, messages.none)) return { outcome: 'remove' };
  return says(messages.leavePending) ? { outcome: 'keep' } : undefined;
}

export function readValue(guideline: Guideline, tag: string, cell: string): string | undefined {
  const values = guideline.attributeOf(tag)?.values ?? [];
  const signed = values.find(({ sign }) => Object.values(sign).map(fold).includes(fold(cell)));
  return (choose(values, cell) ?? signed)?.name ?? guideline.readValue(tag, fold(cell));
}
