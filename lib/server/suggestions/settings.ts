import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import type { Project } from '../database/generated/client';
import { scheduleLearning } from './schedule';

export async function setSuggestionSettings(
  scope: LeadScope,
  settings: Pick<Project, 'suggestionsOn' | 'unaidedShare'>,
): Promise<void> {
  await db().$transaction(async (tx) => {
    await tx.project.update({ where: { id: scope.project.id }, data: settings });
    await audit(scope, { action: 'suggestions.settings', details: settings }, tx);
  });
  await scheduleLearning(scope.project.id);
}
