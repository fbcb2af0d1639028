import { expect, test } from 'vitest';
import { POST as postSteps } from '@/app/api/projects/[projectId]/annotations/[annotationId]/steps/route';
import type { Span } from '@/lib/core/spans';
import { invertStep, makeStep } from '@/lib/core/steps';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { saveSteps } from '@/lib/server/annotations/save-steps';
import { submitAnnotation } from '@/lib/server/annotations/submit';
import { db } from '@/lib/server/database/client';
import { claimNext } from '@/lib/server/queue/claim-next';
import { call } from '@/tests/support/calls';
import { addDocuments, makeMember, makeProject } from '@/tests/support/fixtures';
import { inline } from '@/tests/support/inline';

const [site, finding] = inline('𠮷<A>右肺</>に<D positive>結節</>').spans as [Span, Span];

async function draft() {
  const lead = await makeProject();
  await addDocuments(lead, ['𠮷右肺に結節、cT1N0M0']);
  const scope = await makeMember(lead, 'annotator');
  const id = (await claimNext(scope))!;
  const save = async (remove: Span[], add: Span[], as = scope) => {
    const [result] = (await saveSteps(as, id, [makeStep(remove, add)])).results;
    return result!.status === 'refused' ? result!.code : 'applied';
  };
  return { lead, scope, id, save, read: () => readAnnotation(lead, id) };
}

test('a step applies once, however often and however concurrently it is sent', async () => {
  const { scope, id, read } = await draft();
  const step = makeStep([], [site]);
  await Promise.all(Array.from({ length: 8 }, () => saveSteps(scope, id, [step])));
  expect(await read()).toMatchObject({ revision: 1, spanCount: 1, spans: [site] });
  await saveSteps(scope, id, [invertStep(step)]);
  await saveSteps(scope, id, [step]);
  expect(await read()).toMatchObject({ revision: 2, spanCount: 0, spans: [] });
});

test('a stale step applies unless its spans have changed', async () => {
  const { lead, save, read } = await draft();
  await save([], [site]);
  expect(await save([site], [{ ...site, tag: 'F' }], lead)).toBe('applied');
  expect(await save([], [finding])).toBe('applied');
  expect(await save([site], [])).toBe('clash');
  expect((await read()).spans.map(({ tag }) => tag)).toEqual(['F', 'D']);
});

test.each<[string, Partial<Span>]>([
  ['no-nesting', { start: 2 }],
  ['unknown-tag', { tag: 'T' }],
  ['attribute-value', { attributes: { certainty: 'maybe' } }],
  ['tnm-certainty', { start: 7, end: 14 }],
  ['bad-extent', { end: 99 }],
  ['forbidden', { tag: 'P', attributes: {}, kept: true }],
])('the server refuses with %s', async (code, changes) => {
  const { scope, id, save, read } = await draft();
  await save([], [site]);
  const body = { steps: [makeStep([], [{ ...finding, ...changes }])] };
  const response = await call(postSteps, { as: scope, params: { annotationId: id }, body });
  expect(await response.json()).toMatchObject({ results: [{ status: 'refused', code }] });
  expect((await read()).spans).toEqual([site]);
});

test('the database refuses overlap by itself', async () => {
  const { id, save } = await draft();
  await save([], [site, finding]);
  await expect(db().span.updateMany({ where: { annotationId: id, tag: 'D' }, data: { start: 2 } })).rejects.toThrow(
    'no-nesting',
  );
});

test('a draft may lack an attribute, but cannot be submitted so', async () => {
  const { scope, id, save } = await draft();
  const bare = { ...finding, attributes: {} };
  expect(await save([], [bare])).toBe('applied');
  await expect(submitAnnotation(scope, id)).rejects.toMatchObject({ code: 'required-attribute' });
  await save([bare], [finding]);
  await expect(submitAnnotation(scope, id, 1)).rejects.toMatchObject({ code: 'clash' });
  await submitAnnotation(scope, id, 2);
  expect(await save([], [site])).toBe('not-editable');
});

test('the server says who chose a concept', async () => {
  const { lead, scope, save, read } = await draft();
  await save([], [{ ...finding, concepts: [{ term: '肺結節', by: lead.userId }] }]);
  expect((await read()).spans[0]?.concepts).toEqual([{ term: '肺結節', by: scope.userId }]);
});

test("nobody reaches another annotator's or another project's work", async () => {
  const { lead, id, save } = await draft();
  for (const stranger of [await makeMember(lead, 'annotator'), await makeMember(lead, 'expert'), await makeProject()]) {
    await expect(readAnnotation(stranger, id)).rejects.toMatchObject({ status: 404 });
    await expect(save([], [site], stranger)).rejects.toMatchObject({ status: 404 });
  }
});
