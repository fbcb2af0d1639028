import { ShokenError } from '@/lib/core/errors';
import { scoreOf } from '@/lib/core/practice';
import { onboardingMessages } from '@/lib/i18n/onboarding';
import type { Scope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import type { Prisma } from '../database/generated/client';
import { loadAttempts, lockLearner, papersOf } from './attempts';
import { requireCourse } from './course';

/** Records a sitting and clears the test's documents, so that every score is on record and a retake starts blank. */
export async function gradeTest(scope: Scope): Promise<{ score: number; passed: boolean }> {
  const { project, userId } = scope;
  const course = await requireCourse(scope);
  return db().$transaction(async (tx) => {
    await lockLearner(tx, scope, userId);
    const attempts = (await loadAttempts(tx, scope, course, [userId])).filter(({ exercise }) =>
      course.test.includes(exercise),
    );
    const papers = papersOf(attempts, course.test);
    if (papers.length < course.test.length)
      throw new ShokenError('test-unfinished', onboardingMessages.testUnfinished, 409);
    const score = scoreOf(papers);
    const result = { score, passed: score >= project.passMark };
    await tx.sitting.create({
      data: { projectId: project.id, userId, ...result, papers: papers as object as Prisma.JsonArray },
    });
    await tx.annotation.deleteMany({ where: { id: { in: attempts.map(({ annotationId }) => annotationId) } } });
    await audit(scope, { action: 'onboarding.grade', details: result }, tx);
    return result;
  });
}
