import type { Learner } from '@/lib/tagger/learner';
import { starterLearner } from '@/lib/tagger/starter';
import { systemScope } from '../access/authorize';
import { loadBank, projectBankVersions } from '../banks/load-bank';

/** A learner with the project's guideline and banks. For jobs only: it loads every bank. */
export async function projectLearner(projectId: number): Promise<Learner> {
  const { guideline } = await systemScope(projectId);
  const banks = await Promise.all((await projectBankVersions(projectId)).map(loadBank));
  return starterLearner(
    guideline,
    banks.filter((bank) => bank !== undefined),
  );
}
