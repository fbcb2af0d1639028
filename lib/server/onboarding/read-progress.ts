import type { Exercise } from '@/lib/core/course-schema';
import { rulesMissed, type RuleCount } from '@/lib/core/practice';
import type { Locale } from '@/lib/i18n/locale';
import type { Scope } from '../access/authorize';
import { db } from '../database/client';
import { pool } from '../database/pool';
import { loadAttempts, type Paper } from './attempts';
import { findCourse } from './course';

export interface ExerciseProgress extends Pick<Exercise, 'id' | 'title' | 'read'> {
  status: 'new' | 'draft' | 'submitted';
  /** Only on a submitted lesson. A test's answers never reach the person who sits it. */
  paper?: Paper;
}

export interface Progress {
  lessons: ExerciseProgress[];
  test: ExerciseProgress[];
  /** Of the latest attempt. */
  language?: Locale;
  /** Newest first. */
  sittings: { id: number; score: number; passed: boolean; rules: RuleCount[] }[];
  waived: boolean;
}

/** The caller's own standing in the project's course, if it has one. */
export async function readProgress(scope: Scope): Promise<Progress | undefined> {
  const course = await findCourse(scope);
  if (!course) return undefined;
  const where = { projectId: scope.project.id, userId: scope.userId };
  const [attempts, sittings, waivers] = await Promise.all([
    loadAttempts(pool(), scope, course, [scope.userId]),
    db().sitting.findMany({ where, orderBy: { id: 'desc' } }),
    db().waiver.count({ where }),
  ]);
  const progressOf = (exercise: Exercise): ExerciseProgress => {
    const attempt = attempts.find((one) => one.exercise === exercise);
    const status = attempt?.paper ? 'submitted' : attempt ? 'draft' : 'new';
    const paper = course.lessons.includes(exercise) ? attempt?.paper : undefined;
    return { id: exercise.id, title: exercise.title, read: exercise.read, status, paper };
  };
  return {
    lessons: course.lessons.map(progressOf),
    test: course.test.map(progressOf),
    language: attempts.at(-1)?.language,
    sittings: sittings.map(({ id, score, passed, papers }) => ({
      id,
      score,
      passed,
      rules: rulesMissed(papers as object as Paper[]),
    })),
    waived: waivers > 0,
  };
}
