import * as z from 'zod';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { pool, sql } from '../database/pool';

export const monthSchema = z.string().regex(/^2\d{3}-(?:0[1-9]|1[0-2])$/, 'must be a month, such as 2027-01');
const amount = z
  .number()
  .min(0)
  .max(1e9)
  .nullish()
  .transform((value) => value ?? 0);

export const rateSchema = z.object({
  /** Empty for everyone without a rate of their own. */
  userId: z
    .union([z.uuid(), z.literal('')])
    .nullish()
    .transform((id) => id || null),
  month: monthSchema,
  perDocument: amount,
  perSpan: amount,
  perHour: amount,
});

export async function listRates({ project }: LeadScope) {
  const rates = await db().rate.findMany({
    where: { projectId: project.id },
    orderBy: [{ month: 'desc' }, { id: 'asc' }],
  });
  return rates.map(({ id, userId, month, perDocument, perSpan, perHour }) => ({
    id,
    userId,
    month,
    amounts: [perDocument, perSpan, perHour].map(Number),
  }));
}

/** Replaces that person's rate from that month. Earlier months keep theirs. */
export async function setRate(scope: LeadScope, rate: z.infer<typeof rateSchema>): Promise<void> {
  const key = { projectId: scope.project.id, userId: rate.userId, month: rate.month };
  await db().$transaction([db().rate.deleteMany({ where: key }), db().rate.create({ data: { ...rate, ...key } })]);
  await audit(scope, { action: 'rate.set', details: rate });
}

export async function removeRate(scope: LeadScope, id: number): Promise<void> {
  await db().rate.delete({ where: { id, projectId: scope.project.id } });
  await audit(scope, { action: 'rate.remove', details: { id } });
}

export const accountingSchema = z.object({
  currency: z
    .string()
    .refine((code) => Intl.supportedValuesOf('currency').includes(code), 'must be a currency code, such as JPY'),
  timeZone: z.string().max(64),
});

export async function setAccounting(scope: LeadScope, data: z.infer<typeof accountingSchema>): Promise<void> {
  const known = await sql(pool(), 'SELECT FROM pg_timezone_names WHERE name = $1', [data.timeZone]);
  z.object({ timeZone: z.literal(1, 'must be a time zone, such as Asia/Tokyo') }).parse({ timeZone: known.length });
  await db().project.update({ where: { id: scope.project.id }, data });
  await audit(scope, { action: 'project.change', details: data });
}
