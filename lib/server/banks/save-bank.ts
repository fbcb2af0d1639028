import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import { bankMessages as messages } from '@/lib/i18n/banks';
import { STARTER_BANK_NAME, type BankRow } from '@/lib/normalize/bank';
import { bankStatistics } from '@/lib/normalize/paper/statistics';
import type { Actor } from '../access/actor';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { errorCode } from '../failures';
import type { JobContext } from '../jobs/run-job';
import { searchKeys } from './search-keys';

const CHUNK_ROWS = 2000;
const line = (longest: number) =>
  z
    .string()
    .trim()
    .max(longest)
    .regex(/^[^\p{Cc}\p{Cs}\ufffe\uffff]*$/u);

export const bankDetailsSchema = z.object({
  name: line(80).min(1),
  source: line(300).default(''),
  licence: line(300).default(''),
  /** The bank whose place it takes, in every project that uses it. */
  replaces: z.int32().positive().optional(),
});
export type BankDetails = z.infer<typeof bankDetailsSchema>;

export interface SaveOptions {
  jppb?: boolean;
  version?: string;
  progress?: JobContext['progress'];
}

const nameTaken = (name: string) => new ShokenError('name-taken', messages.nameTaken(name), 409);

/** Refuses, before a long read, what `saveBank` would refuse after it. */
export async function checkDetails({ name, replaces }: BankDetails): Promise<void> {
  if (replaces) await db().bank.findUniqueOrThrow({ where: { id: replaces }, select: { id: true } });
  const other = await db().bank.findUnique({ where: { name }, select: { id: true } });
  if (name === STARTER_BANK_NAME || (other && other.id !== replaces)) throw nameTaken(name);
}

/** Stores a bank whole or not at all, and gives its id. It takes seconds, so it is for jobs and commands. */
export async function saveBank(
  by: Pick<Actor, 'userId'>,
  details: BankDetails,
  rows: readonly BankRow[],
  { jppb = false, version = randomUUID(), progress }: SaveOptions = {},
): Promise<number> {
  await checkDetails(details);
  const { name, source, licence, replaces } = details;
  const statistics = bankStatistics(rows);
  const data = {
    name,
    source,
    licence,
    jppb,
    version,
    rows: rows.length,
    terms: statistics.terms,
    statistics: statistics as object,
  };
  const saving = db().$transaction(async (tx) => {
    const { id: bankId } = await (replaces
      ? tx.bank.update({ where: { id: replaces }, data })
      : tx.bank.create({ data }));
    await tx.bankChunk.deleteMany({ where: { bankId } });
    for (let position = 0; position < rows.length; position += CHUNK_ROWS) {
      await progress?.(position, rows.length);
      const chunk = rows.slice(position, position + CHUNK_ROWS);
      await tx.bankChunk.createMany({
        data: { bankId, position, rows: JSON.stringify(chunk), keys: searchKeys(chunk) },
      });
    }
    await audit(by, { action: replaces ? 'bank.replace' : 'bank.add', details: { bankId, rows: rows.length } }, tx);
    return bankId;
  });
  return saving.catch((error: unknown) => {
    throw errorCode(error) === '23505' ? nameTaken(name) : error;
  });
}

/** Confirmed concepts are copies, and stay as they are. */
export async function removeBank(by: Pick<Actor, 'userId'>, bankId: number): Promise<void> {
  await db().$transaction(async (tx) => {
    await tx.bank.delete({ where: { id: bankId }, select: { id: true } });
    await audit(by, { action: 'bank.remove', details: { bankId } }, tx);
  });
}
