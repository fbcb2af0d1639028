import type { Bank, BankRow, StreamedBank } from '@/lib/normalize/bank';
import { pool, sql } from '../database/pool';

/** The versions of the banks that a project uses beside the starter bank, in a stable order. */
export async function projectBankVersions(projectId: number): Promise<string[]> {
  const found = await sql<{ version: string }>(
    pool(),
    'SELECT version FROM "Bank" JOIN "ProjectBank" ON "bankId" = id WHERE "projectId" = $1 ORDER BY id',
    [projectId],
  );
  return found.map(({ version }) => version);
}

/** Lets go of each chunk once it is parsed. */
function* rowsOf(chunks: { rows: string }[]): Generator<BankRow> {
  while (chunks.length > 0) yield* JSON.parse(chunks.shift()!.rows) as BankRow[];
}

/** Undefined once that version has been replaced or removed. One statement reads it, so it is never half of two. */
export async function streamBank(version: string): Promise<StreamedBank | undefined> {
  const chunks = await sql<{ name: string; rows: string }>(
    pool(),
    'SELECT name, c.rows FROM "Bank" JOIN "BankChunk" c ON "bankId" = id WHERE version = $1 ORDER BY position',
    [version],
  );
  return chunks[0] && { name: chunks[0].name, rows: rowsOf(chunks) };
}

export async function loadBank(version: string): Promise<Bank | undefined> {
  const bank = await streamBank(version);
  return bank && { ...bank, rows: [...bank.rows] };
}
