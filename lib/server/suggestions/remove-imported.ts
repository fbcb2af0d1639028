import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { scheduleLearning } from './schedule';

/** Goes back to the tagger's own suggestions. */
export async function removeImportedSuggestions(scope: LeadScope): Promise<void> {
  const { count } = await db().suggestionSet.deleteMany({ where: { projectId: scope.project.id, source: 'imported' } });
  await audit(scope, { action: 'suggestions.remove', details: { documents: count } });
  await scheduleLearning(scope.project.id);
}
