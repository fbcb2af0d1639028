import { expect, test } from 'vitest';
import * as courseRoute from '@/app/api/projects/[projectId]/onboarding/course/route';
import { lungGuideline } from '@/guidelines/lung-2020';
import { lungCourse } from '@/guidelines/lung-2020/course';
import { Guideline } from '@/lib/core/guideline';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { db } from '@/lib/server/database/client';
import { isQualified } from '@/lib/server/onboarding/gate';
import { gradeTest } from '@/lib/server/onboarding/grade-test';
import { resetLearner, setRequirement, setWaiver } from '@/lib/server/onboarding/manage';
import { openExercise } from '@/lib/server/onboarding/open-exercise';
import { readProgress } from '@/lib/server/onboarding/read-progress';
import { readResults, readSitting } from '@/lib/server/onboarding/read-results';
import { claimNext } from '@/lib/server/queue/claim-next';
import { call } from '@/tests/support/calls';
import { addDocuments, annotateNext, finalOf, makeMember, makeProject } from '@/tests/support/fixtures';
import { solve } from '@/tests/support/practice';

const { lessons, test: papers } = lungCourse;
const refusal = (code: string) => expect.objectContaining({ code }) as Error;

async function setUp() {
  const lead = await makeProject({ requireOnboarding: true });
  return { lead, annotator: await makeMember(lead, 'annotator') };
}

test('an annotator gets work only after the lessons and a pass', async () => {
  const { lead, annotator } = await setUp();
  await addDocuments(lead, ['咳がある。']);
  await expect(claimNext(annotator)).rejects.toThrow(refusal('onboarding-required'));
  await solve(annotator, lessons.slice(1));
  await expect(openExercise(annotator, papers[0]!.id, 'ja')).rejects.toThrow(refusal('lessons-first'));
  await solve(annotator, lessons.slice(0, 1), ['A']);
  await solve(annotator, papers.slice(1), ['D']);
  await expect(gradeTest(annotator)).rejects.toThrow(refusal('test-unfinished'));
  await solve(annotator, papers.slice(0, 1), ['D']);

  const beforeGrading = await readProgress(annotator);
  expect(beforeGrading?.lessons[0]?.paper?.mistakes.map(({ section }) => section)).toEqual(Array(3).fill('anatomy'));
  expect(beforeGrading?.test.map(({ status, paper }) => [status, paper])).toEqual(
    Array(4).fill(['submitted', undefined]),
  );

  expect((await gradeTest(annotator)).passed).toBe(false);
  expect(await isQualified(annotator)).toBe(false);
  const afterFailing = (await readProgress(annotator))!;
  expect(afterFailing.sittings[0]?.rules[0]?.section).toBe('disease');
  expect(afterFailing.test.map(({ status }) => status)).toEqual(Array(4).fill('new'));
  expect(JSON.stringify(afterFailing)).not.toContain('口内炎');

  await solve(annotator, papers);
  const gradings = await Promise.allSettled([gradeTest(annotator), gradeTest(annotator)]);
  expect(gradings.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await claimNext(annotator)).toBeDefined();

  const [result] = (await readResults(lead)).annotators;
  expect(result).toMatchObject({
    lessonsDone: lessons.length,
    sittings: [{ passed: false }, { passed: true, score: 1 }],
  });
  expect(JSON.stringify(await readSitting(lead, result!.sittings[0]!.id))).toContain('口内炎');
  await expect(readSitting(await makeProject(), result!.sittings[0]!.id)).rejects.toThrow(refusal('not-found'));
  expect(await db().annotation.count({ where: { projectId: lead.project.id, kind: { not: 'annotator' } } })).toBe(0);
});

test('a draft is continued, even from two tabs, and a submitted lesson starts blank', async () => {
  const { lead, annotator } = await setUp();
  const colleague = await makeMember(lead, 'annotator');
  const { id } = lessons[0]!;
  const [one, two, theirs] = await Promise.all(
    [annotator, annotator, colleague].map((who) => openExercise(who, id, 'ja')),
  );
  expect(two).toBe(one);
  await expect(readAnnotation(annotator, theirs!)).rejects.toThrow(refusal('not-found'));
  await solve(annotator, [lessons[0]!]);
  expect((await readProgress(colleague))?.lessons[0]).toMatchObject({ status: 'draft', paper: undefined });
  expect((await readAnnotation(annotator, await openExercise(annotator, id, 'en'))).spans).toEqual([]);
  expect(await readProgress(annotator)).toMatchObject({ language: 'en', lessons: { 0: { status: 'draft' } } });
  await expect(openExercise(annotator, 'no-such-lesson', 'ja')).rejects.toThrow(refusal('not-found'));
});

test('a waiver opens the queue, and a reset closes it and keeps real work', async () => {
  const { lead, annotator } = await setUp();
  const [documentId] = await addDocuments(lead, ['肺']);
  expect(await isQualified(await makeMember(lead, 'expert'))).toBe(true);
  await solve(annotator, lessons.slice(0, 2));
  await setWaiver(lead, annotator.userId, true);
  await annotateNext(annotator, '<A>肺</>');
  await expect(resetLearner(await makeProject(), annotator.userId)).rejects.toThrow(refusal('not-found'));
  await resetLearner(lead, annotator.userId);
  expect(await isQualified(annotator)).toBe(false);
  expect((await readResults(lead)).annotators).toMatchObject([{ lessonsDone: 0, waived: false }]);
  expect((await finalOf(lead, documentId!)).spans).toHaveLength(1);
  expect(await db().annotation.count({ where: { ownerId: annotator.userId } })).toBe(1);
});

test("a lead's own course replaces the built-in one, unless it is faulty", async () => {
  const { lead, annotator } = await setUp();
  await solve(annotator, lessons.slice(0, 2));
  const put = (body: unknown) => call(courseRoute.PUT, { as: lead, method: 'PUT', body });
  const reworded = (ja: string) => ({
    ...lungCourse,
    lessons: [lessons[0], { ...lessons[1], answer: { ja, en: '<A>Lung</>' } }],
  });
  for (const [body, cause] of [
    [new Blob(['{']), 'not JSON'],
    [{ ...lungCourse, guideline: 'liver' }, 'liver'],
    [{ ...lungCourse, test: lessons }, 'same id'],
    [reworded('<D>咳</>'), 'breaks a rule'],
    [reworded('咳'), 'has no tags'],
  ] as const) {
    expect(await (await put(body)).text()).toContain(cause);
  }
  expect(await readResults(lead)).toMatchObject({ ownCourse: false });

  expect((await put(reworded('<A>肺</>'))).status).toBe(200);
  expect((await readProgress(annotator))?.lessons.map(({ status }) => status)).toEqual(['submitted', 'new']);
  expect((await call(courseRoute.GET, { as: annotator })).status).toBe(403);
  await call(courseRoute.DELETE, { as: lead, method: 'DELETE' });
  expect(await (await call(courseRoute.GET, { as: lead })).json()).toEqual(lungCourse);
});

test('a test cannot be required under a guideline that has no course', async () => {
  const lead = { ...(await makeProject()), guideline: new Guideline({ ...lungGuideline.data, name: 'liver' }) };
  expect(await readProgress(lead)).toBeUndefined();
  await expect(setRequirement(lead, { requireOnboarding: true, passMark: 0.9 })).rejects.toThrow(refusal('no-course'));
});
