import { fileMessages as messages } from '@/lib/i18n/formats';
import { clip, fileError } from './notice';
import type { Columns } from './options';
import type { TableReport } from './reader';
import { filledCells, type Row } from './rows';
import type { Table } from './table';

export const ROLES = ['text', 'id', 'title', 'kind', 'group'] as const;
export type Role = (typeof ROLES)[number];

/** Headers as `plain` gives them. A name on an earlier line outranks those on later ones. */
const HEADERS: Record<Role, string[]> = {
  text: [
    'text 本文 テキスト',
    'body content contents report reporttext document note notes notetext findings sentence record 所見 読影所見 所見本文 レポート レポート本文 読影レポート 記載内容 記事 内容 文章 文書 カルテ カルテ本文 記録 原文',
  ],
  id: [
    'id',
    'documentid docid textid reportid recordid noteid 文書id 文書番号 レポートid レポート番号 記録id 識別子',
    'no number 番号 通番 連番 管理番号 検査id 検査番号',
  ],
  title: ['title タイトル 題名 表題 件名'],
  kind: ['kind 文書種別 文書の種類', 'type documenttype category 種別 種類 区分'],
  group: ['group グループ', 'patientid patient 患者id 患者番号 患者', 'caseid case 症例id 症例番号 症例'],
};

const plain = (name: string) =>
  name
    .slice(0, 200)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.\ufeff-]/g, '');

/** The numbers of the columns whose headers best name `role`. */
function columnsFor(role: Role, names: readonly string[]): number[] {
  const headers = names.map(plain);
  const ranked = HEADERS[role].map((line) =>
    headers.flatMap((name, n) => (line.split(' ').includes(name) ? [n + 1] : [])),
  );
  return ranked.find(({ length }) => length > 0) ?? [];
}

export const hasTextColumn = (names: readonly string[]): boolean =>
  columnsFor('text', names).length > 0 && columnsFor('id', names).length > 0;

/** Finds the header and each role's column, where the user has not given them. Asks if the text's is unclear. */
export function mapColumns({ sample, sheets }: Table, given: Columns, file: string): TableReport {
  const find = (role: Role, names: readonly string[]): number[] => {
    const wanted = given[role];
    if (typeof wanted === 'string') return names.flatMap((name, n) => (plain(name) === plain(wanted) ? [n + 1] : []));
    return wanted === undefined ? columnsFor(role, names) : wanted === null ? [] : [wanted];
  };
  const roles = (cells: string[]) =>
    ROLES.filter((role) => typeof given[role] !== 'number' && find(role, cells).length).length;
  const wide = sample.findIndex((row) => filledCells(row) > 1);
  // A title may itself be a word such as 所見, so a row of one cell is the header only if no wider row can be.
  const fit = (row: Row) => roles(row.cells) * (filledCells(row) > 1 ? 2 : 1);
  const best = sample.slice(0, 12).reduce((a, b) => (fit(b) > fit(a) ? b : a));
  const header = given.header ?? (fit(best) ? best : sample[Math.max(0, wide)]!).line;

  const width = Math.max(...sample.map(({ cells }) => cells.length));
  const headers = sample.find(({ line }) => line === header)?.cells.map((name) => name.trim()) ?? [];
  const names = Array.from({ length: width }, (_, index) => headers[index] || String(index + 1));
  const rows = sample
    .slice(0, 12)
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => [...cell.slice(0, 400)].slice(0, 200).join('')) }));
  const table: TableReport = { names, columns: { header }, rows, sheets };
  const ask = (cause: typeof messages.cutShort) => fileError('columns-needed', file, header, cause, { table });
  for (const role of ROLES) {
    const taken = ROLES.map((other) => table.columns[other]);
    const found = find(role, headers).filter((column) => given[role] !== undefined || !taken.includes(column));
    if (given[role] && !(found[0]! <= width)) throw ask(messages.noSuchColumn(clip(String(given[role])), width));
    if (role !== 'text') table.columns[role] = found[0] ?? null;
    else if (found.length === 1) table.columns.text = found[0];
    else
      throw ask(
        found.length
          ? messages.manyTextColumns(found.map((n) => clip(names[n - 1]!)).join(', '))
          : sheets && sheets.length > 1
            ? messages.noTextInSheet(sheets.map(clip).join(', '))
            : messages.noTextColumn,
      );
  }
  return table;
}
