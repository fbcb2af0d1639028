import { ShokenError } from '@/lib/core/errors';
import type { Locale } from '@/lib/i18n/locale';
import { onboardingMessages } from '@/lib/i18n/onboarding';
import type { Scope } from '../access/authorize';
import { db } from '../database/client';
import { notFound } from '../failures';
import { editionOf, loadAttempts, lockLearner, papersOf } from './attempts';
import { requireCourse } from './course';

/** The id of the annotation to tag an exercise in: the caller's draft, or else a blank one in `language`. */
export async function openExercise(scope: Scope, exerciseId: string, language: Locale): Promise<string> {
  const { project, guideline, userId } = scope;
  const course = await requireCourse(scope);
  const exercise = [...course.lessons, ...course.test].find(({ id }) => id === exerciseId);
  if (!exercise) throw notFound();
  return db().$transaction(async (tx) => {
    await lockLearner(tx, scope, userId);
    const attempts = await loadAttempts(tx, scope, course, [userId]);
    const earlier = attempts.find((attempt) => attempt.exercise === exercise);
    if (earlier && !earlier.paper) return earlier.annotationId;
    if (course.test.includes(exercise) && papersOf(attempts, course.lessons).length < course.lessons.length) {
      throw new ShokenError('lessons-first', onboardingMessages.lessonsFirst, 409);
    }

    const { externalId, text } = editionOf(guideline, exercise, language);
    const key = { projectId: project.id, externalId, purpose: 'practice' as const };
    await tx.document.createMany({
      data: { ...key, title: exercise.title[language], text: text.value, length: text.length, needed: 0 },
      skipDuplicates: true,
    });
    const { id: documentId } = await tx.document.findFirstOrThrow({ where: key, select: { id: true } });
    await tx.annotation.deleteMany({
      where: { OR: [{ documentId, ownerId: userId }, ...(earlier ? [{ id: earlier.annotationId }] : [])] },
    });
    const blank = await tx.annotation.create({
      data: { projectId: project.id, documentId, kind: 'annotator', ownerId: userId },
    });
    return blank.id;
  });
}
