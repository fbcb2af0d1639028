import { fileMessages, noticeMessages as messages } from '@/lib/i18n/formats';
import { mapColumns, ROLES, type Role } from './columns';
import { clip, fileError } from './notice';
import type { Reader } from './reader';
import { readTable } from './table';
import { readInline } from './text';

/** A document a row. Columns with no role become metadata. */
export const readTableDocuments: Reader = async function* (file, options) {
  const table = await readTable(file.text, options.sheet);
  if (table.sample.length === 0) return;
  const { names, columns } = (file.table = mapColumns(table, options.columns ?? {}, file.name));
  const [first, ...others] = table.sheets ?? [];
  if (first && others.length && !options.sheet) {
    const message = messages.otherSheets(clip(first), others.map(clip).join(', '));
    file.notify({ code: 'other-sheets', kind: 'left-out', message });
  }
  const header = columns.header ?? 0;
  const headers = table.sample.find(({ line }) => line === header)?.cells;
  const repeatsHeader = (cells: string[]) =>
    cells.length > 1 && cells.every((cell, index) => cell === headers?.[index]);
  const used = new Set(ROLES.map((role) => columns[role]));
  const keys = names.map((name, index) => (names.indexOf(name) === index ? name : `${name} (${index + 1})`));

  for await (const { line, cells } of table.rows) {
    if (line < header) file.notify({ code: 'above-header', kind: 'left-out', message: messages.aboveHeader }, line);
    if (line <= header || repeatsHeader(cells)) continue;
    // In a text file, a cell beyond the header comes of a stray delimiter. In a sheet, it is a note.
    const width = (headers ?? names).length;
    if (!table.sheets && cells.slice(width).some((cell) => cell.trim())) {
      throw fileError('bad-table', file.name, line, fileMessages.tooManyCells(cells.length, width));
    }
    const cell = (role: Role) => cells[Number(columns[role]) - 1] ?? '';
    if (!cell('text').trim()) {
      file.notify({ code: 'empty-text', kind: 'left-out', message: messages.emptyText }, line);
      continue;
    }
    const metadata = cells.flatMap((value, index) =>
      value.trim() && !used.has(index + 1) ? [[keys[index] ?? String(index + 1), value] as const] : [],
    );
    const { locate, ...document } = readInline(cell('text'), file.name, line, options);
    const [id, title, kind, group] = (['id', 'title', 'kind', 'group'] as const).map((role) => cell(role).trim());
    yield {
      ...document,
      locate: table.sheets ? undefined : locate,
      id,
      title,
      kind,
      group,
      metadata: Object.fromEntries(metadata),
    };
  }
};
