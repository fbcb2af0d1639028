import { lungCourse } from '@/guidelines/lung-2020/course';
import type { Course } from '@/lib/core/course-schema';
import { ShokenError } from '@/lib/core/errors';
import { readExample } from '@/lib/core/example';
import type { Guideline } from '@/lib/core/guideline';
import { checkSpans } from '@/lib/core/rules';
import { LOCALES, type Localized } from '@/lib/i18n/locale';
import { onboardingMessages } from '@/lib/i18n/onboarding';
import type { LeadScope, Scope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';

/** Why a course cannot teach a guideline, if it cannot. */
function misfit(guideline: Guideline, course: Course): Localized | undefined {
  if (course.guideline !== guideline.data.name)
    return onboardingMessages.otherGuideline(course.guideline, guideline.data.name);
  for (const { id, answer } of [...course.lessons, ...course.test]) {
    for (const language of LOCALES) {
      const { text, spans } = readExample(guideline, answer[language]);
      if (spans.length === 0) return onboardingMessages.untaggedAnswer(id);
      const [broken] = checkSpans(guideline, text, spans);
      if (broken) return onboardingMessages.brokenAnswer(id, broken.message);
    }
  }
  return undefined;
}

/** The lead's own course, or else the built-in one. A course that the guideline has outgrown is not offered. */
export async function findCourse({ project, guideline }: Scope): Promise<Course | undefined> {
  const own = await db().course.findUnique({ where: { projectId: project.id } });
  const course = own ? (own.data as Course) : lungCourse;
  return misfit(guideline, course) ? undefined : course;
}

export async function requireCourse(scope: Scope): Promise<Course> {
  const course = await findCourse(scope);
  if (!course) throw new ShokenError('no-course', onboardingMessages.noCourse, 409);
  return course;
}

/** Without a course, goes back to the built-in one. Work on exercises that keep their id and text is kept. */
export async function setCourse(scope: LeadScope, course?: Course): Promise<void> {
  const problem = course && misfit(scope.guideline, course);
  if (problem) throw new ShokenError('invalid-course', problem, 422);
  const where = { projectId: scope.project.id };
  await db().$transaction(async (tx) => {
    if (course) await tx.course.upsert({ where, create: { ...where, data: course }, update: { data: course } });
    else await tx.course.deleteMany({ where });
    await audit(scope, { action: 'onboarding.course', details: { own: course !== undefined } }, tx);
  });
}
