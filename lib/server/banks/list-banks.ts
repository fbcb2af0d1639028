import * as z from 'zod';
import { bankMessages as messages } from '@/lib/i18n/banks';
import type { Locale } from '@/lib/i18n/locale';
import type { BankStatistics } from '@/lib/normalize/paper/statistics';
import type { Actor } from '../access/actor';
import { db } from '../database/client';
import type { Prisma } from '../database/generated/client';
import { notFound } from '../failures';
import { rowId } from '../http/route';
import { starterBank } from './starter';

export const bankIdSchema = z.union([z.literal('starter'), rowId]);
export type BankId = z.infer<typeof bankIdSchema>;

export interface BankSummary {
  id: BankId;
  name: string;
  source: string;
  licence: string;
  jppb: boolean;
  rows: number;
  terms: number;
  /** How many projects use it. Missing for the starter bank, which all do. */
  projects?: number;
}

/** Admins and leads, who choose among banks, see them all. Others see those of their projects. */
async function visibleTo({ admin, userId, token }: Actor): Promise<Prisma.BankWhereInput> {
  if (admin) return {};
  const mine = { userId, project: { id: token?.projectId ?? undefined, deletedAt: null } };
  if (await db().membership.count({ where: { ...mine, role: 'lead' } })) return {};
  return { projects: { some: { project: { memberships: { some: mine } } } } };
}

/** The starter bank first, then the stored ones that match. */
export async function summarizeBanks(locale: Locale, where: Prisma.BankWhereInput = {}): Promise<BankSummary[]> {
  const stored = await db().bank.findMany({
    where,
    omit: { statistics: true, version: true, updatedAt: true },
    include: { _count: { select: { projects: { where: { project: { deletedAt: null } } } } } },
    orderBy: { id: 'asc' },
  });
  const { name, statistics } = starterBank();
  const { rows, terms } = statistics;
  return [
    { id: 'starter', name, source: messages.starterSource[locale], licence: 'MIT', jppb: false, rows, terms },
    ...stored.map(({ _count, ...bank }) => ({ ...bank, projects: _count.projects })),
  ];
}

export async function listBanks(actor: Actor, locale: Locale): Promise<BankSummary[]> {
  return summarizeBanks(locale, await visibleTo(actor));
}

/** To someone who may not see it, a bank does not exist. */
export async function findBank(actor: Actor, id: BankId, locale: Locale): Promise<BankSummary> {
  const found = (await listBanks(actor, locale)).find((bank) => bank.id === id);
  if (!found) throw notFound();
  return found;
}

export async function describeBank(
  actor: Actor,
  id: BankId,
  locale: Locale,
): Promise<BankSummary & { statistics: BankStatistics }> {
  const bank = await findBank(actor, id, locale);
  const { statistics } = id === 'starter' ? starterBank() : await db().bank.findUniqueOrThrow({ where: { id } });
  return { ...bank, statistics: statistics as BankStatistics };
}
