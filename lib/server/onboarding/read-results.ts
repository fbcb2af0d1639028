import { scoreOf } from '@/lib/core/practice';
import type { LeadScope } from '../access/authorize';
import { db } from '../database/client';
import { pool } from '../database/pool';
import { notFound } from '../failures';
import { loadAttempts, papersOf, type Paper } from './attempts';
import { findCourse } from './course';

export interface LearnerResult {
  userId: string;
  name: string;
  lessonsDone: number;
  /** Over the lessons done, each as last submitted. */
  lessonScore?: number;
  /** Oldest first. */
  sittings: { id: number; score: number; passed: boolean; createdAt: Date }[];
  waived: boolean;
}

export interface Results {
  lessons: number;
  ownCourse: boolean;
  annotators: LearnerResult[];
}

/** How far each of the project's annotators has come. */
export async function readResults(scope: LeadScope): Promise<Results> {
  const where = { projectId: scope.project.id };
  const [course, own, members, sittings, waivers] = await Promise.all([
    findCourse(scope),
    db().course.count({ where }),
    db().membership.findMany({
      where: { ...where, role: 'annotator' },
      select: { userId: true, user: { select: { name: true } } },
      orderBy: { user: { name: 'asc' } },
    }),
    db().sitting.findMany({ where, omit: { papers: true, projectId: true }, orderBy: { id: 'asc' } }),
    db().waiver.findMany({ where }),
  ]);
  const attempts = course
    ? await loadAttempts(
        pool(),
        scope,
        course,
        members.map(({ userId }) => userId),
      )
    : [];
  const annotators = members.map(({ userId, user }): LearnerResult => {
    const theirs = (row: { userId: string }) => row.userId === userId;
    const papers = papersOf(attempts.filter(theirs), course?.lessons ?? []);
    return {
      userId,
      name: user.name,
      lessonsDone: papers.length,
      lessonScore: papers.length ? scoreOf(papers) : undefined,
      sittings: sittings.filter(theirs),
      waived: waivers.some(theirs),
    };
  });
  return { lessons: course?.lessons.length ?? 0, ownCourse: own > 0, annotators };
}

/** Who sat a test, and its documents with their answers and mistakes. */
export async function readSitting(scope: LeadScope, sittingId: number): Promise<{ name?: string; papers: Paper[] }> {
  const sitting = await db().sitting.findFirst({ where: { id: sittingId, projectId: scope.project.id } });
  if (!sitting) throw notFound();
  const user = await db().user.findUnique({ where: { id: sitting.userId }, select: { name: true } });
  return { name: user?.name, papers: sitting.papers as object as Paper[] };
}
