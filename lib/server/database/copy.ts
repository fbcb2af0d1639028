import { pipeline } from 'node:stream/promises';
import type pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';

type Cell = string | number | boolean | object | null | undefined;

const ESCAPES: Record<string, string> = { '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

function encode(cell: Cell): string {
  if (cell === null || cell === undefined) return '\\N';
  if (typeof cell === 'number' || typeof cell === 'boolean') return `${cell}`;
  const text = typeof cell === 'string' ? cell : cell instanceof Date ? cell.toISOString() : JSON.stringify(cell);
  return text.replace(/[\\\n\r\t]/g, (character) => ESCAPES[character]!);
}

/** Inserts rows with COPY. All have the first row's keys. Objects go in as JSON. */
export async function copyRows(
  client: pg.PoolClient,
  table: string,
  rows: readonly Record<string, Cell>[],
): Promise<void> {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]);
  function* chunks() {
    for (let at = 0; at < rows.length; at += 500) {
      yield rows
        .slice(at, at + 500)
        .map((row) => `${columns.map((column) => encode(row[column])).join('\t')}\n`)
        .join('');
    }
  }
  await pipeline(chunks, client.query(copyFrom(`COPY "${table}" ("${columns.join('", "')}") FROM STDIN`)));
}
