import type { Locale } from '@/lib/i18n/locale';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { summarizeBanks, type BankSummary } from './list-banks';

/** Every bank of the installation, and whether the project uses it. */
export async function listProjectBanks(
  { project }: LeadScope,
  locale: Locale,
): Promise<(BankSummary & { used: boolean })[]> {
  const chosen = await db().projectBank.findMany({ where: { projectId: project.id } });
  const banks = await summarizeBanks(locale);
  return banks.map((bank) => ({
    ...bank,
    used: bank.id === 'starter' || chosen.some(({ bankId }) => bankId === bank.id),
  }));
}

export async function chooseBank(scope: LeadScope, bankId: number, used: boolean): Promise<void> {
  const choice = { projectId: scope.project.id, bankId };
  await db().$transaction(async (tx) => {
    await tx.bank.findUniqueOrThrow({ where: { id: bankId }, select: { id: true } });
    const { count } = await (used
      ? tx.projectBank.createMany({ data: choice, skipDuplicates: true })
      : tx.projectBank.deleteMany({ where: choice }));
    if (count) await audit(scope, { action: 'bank.choose', details: { bankId, used } }, tx);
  });
}
