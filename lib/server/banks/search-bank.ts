import * as z from 'zod';
import type { BankRow, TermNote } from '@/lib/normalize/bank';
import { hardLabelOf } from '@/lib/normalize/paper/soft-labels';
import type { Actor } from '../access/actor';
import { pool, sql } from '../database/pool';
import { findBank, type BankId } from './list-banks';
import { searchKey } from './search-keys';
import { starterBank } from './starter';

const MOST_ROWS = 200;

export const bankSearchSchema = z.object({
  text: z.string().max(300),
  /** `text` is a term, and its variants are wanted. Otherwise it is part of a phrase, a term or a code. */
  variants: z.boolean().default(false),
});
export type BankSearch = z.infer<typeof bankSearchSchema>;

export interface BankMatches {
  rows: BankRow[];
  /** There are matches beyond `rows`. */
  more: boolean;
  /** About the term whose variants these are. */
  note?: TermNote;
}

/** The chunks that hold `needle`, a few at a time, so that a common word ends the search early. */
async function* chunksWith(id: BankId, needle: string): AsyncGenerator<{ keys: string; rows: BankRow[] }, void, void> {
  if (id === 'starter') return yield starterBank();
  for (let after: number | undefined = -1; after !== undefined;) {
    const chunks: { position: number; keys: string; rows: string }[] = await sql(
      pool(),
      `SELECT position, keys, rows FROM "BankChunk"
       WHERE "bankId" = $1 AND position > $2 AND strpos(keys, $3) > 0 ORDER BY position LIMIT 2`,
      [id, after, needle],
    );
    for (const { keys, rows } of chunks) yield { keys, rows: JSON.parse(rows) as BankRow[] };
    after = chunks[1]?.position;
  }
}

/** The first matches in the bank's order. Among them, whole matches and then a term's own variants come first. */
export async function searchBank(actor: Actor, id: BankId, { text, variants }: BankSearch): Promise<BankMatches> {
  await findBank(actor, id, 'en');
  const key = searchKey(text);
  const needle = variants ? `\t${key}\t` : key;
  const found: BankRow[] = [];
  for await (const { keys, rows } of chunksWith(id, needle)) {
    const lines = keys.split('\n');
    found.push(...rows.filter((_, at) => lines[at]!.includes(needle)));
    if (found.length > MOST_ROWS) break;
  }
  const rank = (row: BankRow) => [row.phrase, hardLabelOf(row)?.term ?? '', text].map(searchKey).indexOf(key);
  const rows = found.map((row) => ({ row, rank: rank(row) })).sort((a, b) => a.rank - b.rank);
  return {
    rows: rows.slice(0, MOST_ROWS).map(({ row }) => row),
    more: found.length > MOST_ROWS,
    note: id === 'starter' && variants ? starterBank().notes?.get(text) : undefined,
  };
}
