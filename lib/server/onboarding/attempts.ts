import { createHash } from 'node:crypto';
import type { Course, Exercise } from '@/lib/core/course-schema';
import { readExample } from '@/lib/core/example';
import type { Guideline } from '@/lib/core/guideline';
import { markAttempt, type Marking } from '@/lib/core/practice';
import type { Mark } from '@/lib/core/spans';
import { LOCALES, type Locale, type Localized } from '@/lib/i18n/locale';
import type { Scope } from '../access/authorize';
import { isEditable } from '../annotations/lock';
import { loadSpans } from '../annotations/span-rows';
import type { AnnotationStatus } from '../database/generated/client';
import { sql, type Connection } from '../database/pool';

/** A marked exercise, with its answer. */
export interface Paper extends Marking {
  title: Localized;
  language: Locale;
  text: string;
  answer: Mark[];
}

export interface Attempt {
  annotationId: string;
  userId: string;
  exercise: Exercise;
  language: Locale;
  /** Present once it has been submitted. */
  paper?: Paper;
}

/** An exercise in one language. Its document's id holds a hash of the text, so a reworded exercise is a new document. */
export function editionOf(guideline: Guideline, exercise: Exercise, language: Locale) {
  const { text, spans } = readExample(guideline, exercise.answer[language]);
  const hash = createHash('sha256').update(text.value).digest('hex').slice(0, 8);
  return { externalId: `practice-${exercise.id}-${language}-${hash}`, exercise, language, text, answer: spans };
}

/** Keeps one person's opening, grading and resetting from interleaving, until the transaction ends. */
export async function lockLearner(on: Connection, { project }: Scope, userId: string): Promise<void> {
  await sql(on, `SELECT 1 FROM pg_advisory_xact_lock($1::int, hashtext('onboarding' || $2::text))`, [
    project.id,
    userId,
  ]);
}

/** These people's attempts at the course's exercises, oldest first. */
export async function loadAttempts(
  on: Connection,
  scope: Scope,
  course: Course,
  userIds: string[],
): Promise<Attempt[]> {
  const editions = new Map(
    [...course.lessons, ...course.test]
      .flatMap((exercise) => LOCALES.map((language) => editionOf(scope.guideline, exercise, language)))
      .map((edition) => [edition.externalId, edition]),
  );
  const rows = await sql<{ id: string; ownerId: string; status: AnnotationStatus; externalId: string }>(
    on,
    `SELECT a.id, a."ownerId", a.status::text, d."externalId" FROM "Document" d JOIN "Annotation" a ON a."documentId" = d.id
     WHERE d."projectId" = $1 AND d."externalId" = ANY ($2::text[]) AND d.purpose = 'practice' AND a."ownerId" = ANY ($3::uuid[])
       AND a.status NOT IN ('skipped', 'withdrawn')
     ORDER BY a."createdAt"`,
    [scope.project.id, [...editions.keys()], userIds],
  );
  const submitted = await loadSpans(
    on,
    rows.filter(({ status }) => !isEditable(status)).map(({ id }) => id),
  );
  return rows.map(({ id, ownerId, externalId }) => {
    const { exercise, language, text, answer } = editions.get(externalId)!;
    const spans = submitted.get(id);
    const paper = spans && {
      title: exercise.title,
      language,
      text: text.value,
      answer,
      ...markAttempt(scope.guideline, text, answer, spans),
    };
    return { annotationId: id, userId: ownerId, exercise, language, paper };
  });
}

/** The submitted attempts at `exercises`, in the exercises' order. */
export function papersOf(attempts: readonly Attempt[], exercises: readonly Exercise[]): Paper[] {
  return exercises.flatMap((exercise) => attempts.find((attempt) => attempt.exercise === exercise)?.paper ?? []);
}
