import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeStep } from '@/lib/core/steps';
import { keepBackup } from '@/lib/server/backups/backups';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { saveSteps } from '@/lib/server/annotations/save-steps';
import { db } from '@/lib/server/database/client';
import { createdByMigrations } from '@/lib/server/database/migrate';
import { pool, sql } from '@/lib/server/database/pool';
import { listRevisions, restoreRevision } from '@/lib/server/history/history';
import { eraseDocuments } from '@/lib/server/privacy/erase';
import { maskDocument } from '@/lib/server/privacy/mask';
import { storeUpload } from '@/lib/server/uploads/uploads';
import { runJobs } from '@/tests/support/calls';
import { addDocuments, annotateNext, finalOf, makeMember, makeProject, tagAs } from '@/tests/support/fixtures';

process.env.SHOKEN_BACKUPS = mkdtempSync(join(tmpdir(), 'shoken-backups-'));

/** The tables in which `words` stand, as text or as bytes. */
async function tablesHolding(words: string): Promise<string[]> {
  const holding = [];
  for (const name of createdByMigrations('TABLE')) {
    const query = `SELECT FROM "${name}" t WHERE strpos(t::text, $1) > 0 OR strpos(t::text, $2) > 0`;
    if ((await sql(pool(), query, [words, Buffer.from(words).toString('hex')])).length) holding.push(name);
  }
  return holding;
}

/** A document whose `secret` has spread to everything that can quote it. */
async function spread(secret: string) {
  const lead = await makeProject();
  const [documentId] = (await addDocuments(lead, [`𠮷${secret}に結節。${secret}は発熱。`])) as [number];
  const annotationId = await annotateNext(
    await makeMember(lead, 'annotator'),
    `𠮷<A>${secret}</>に<D positive>結節</>。${secret}は発熱。`,
  );
  const [name, finding] = (await readAnnotation(lead, annotationId)).spans;
  const typed = [
    { ...name!, attributes: { correction: secret } },
    { ...finding!, question: `${secret}の？` },
  ];
  await saveSteps(lead, annotationId, [makeStep([name!, finding!], typed)]);
  await db().reviewComment.create({ data: { annotationId, userId: lead.userId, text: `${secret}は人名` } });
  await db().document.update({
    where: { id: documentId },
    data: { title: secret, group: 'patient', metadata: { seen: [secret] } },
  });
  await storeUpload('again.txt', new Request('http://localhost', { method: 'POST', body: secret }), lead.project.id);
  await runJobs('learn');
  expect(await tablesHolding(secret)).toEqual(
    expect.arrayContaining(['Document', 'Span', 'Step', 'ReviewComment', 'UploadPart']),
  );
  return { lead, documentId };
}

const modelsOf = (documentId: number) => db().taggerModel.count({ where: { documentIds: { has: documentId } } });

test('erasing a patient leaves their words in no table, and names the backups that hold them', async () => {
  await keepBackup(await makeProject(), 'daily');
  const { lead, documentId } = await spread('消去対象');
  await keepBackup(lead, 'manual');
  expect(await modelsOf(documentId)).toBe(1);
  await expect(eraseDocuments(await makeProject(), { by: 'group', value: 'patient' })).rejects.toMatchObject({
    status: 404,
  });
  expect(await eraseDocuments(lead, { by: 'group', value: 'patient' })).toMatchObject({
    documents: 1,
    backups: [{ kind: 'manual' }],
  });
  expect(await tablesHolding('消去対象')).toEqual([]);
  expect(await modelsOf(documentId)).toBe(0);
});

test('masking leaves the words in no table, and moves no span', async () => {
  const { lead, documentId } = await spread('伏字対象');
  await maskDocument(lead, documentId, [{ start: 1, end: 5 }], true);
  expect(await tablesHolding('伏字対象')).toEqual([]);
  expect((await finalOf(lead, documentId)).xml).toBe('𠮷<A>■■■■</>に<D positive>結節</>。■■■■は発熱。');
});

test('masking reaches a number in the metadata', async () => {
  const lead = await makeProject();
  const [id] = (await addDocuments(lead, ['ID 90210755 の胸部CT'])) as [number];
  await db().document.update({ where: { id }, data: { metadata: { patient: 90210755, age: 64 } } });
  await maskDocument(lead, id, [{ start: 3, end: 11 }], false);
  expect((await db().document.findUniqueOrThrow({ where: { id } })).metadata).toEqual({ patient: '■■■■■■■■', age: 64 });
});

test('any earlier revision can be restored, and so can the one that this replaced', async () => {
  const lead = await makeProject();
  const [documentId] = (await addDocuments(lead, ['<A>右肺</>に結節'])) as [number];
  const annotationId = (await finalOf(lead, documentId)).annotationId!;
  const states = ['<A>右肺</>に結節', '右<A>肺</>に<D positive>結節</>', '右肺に<D negative>結節</>'];
  for (const state of states.slice(1)) await tagAs(lead, annotationId, state);
  for (const revision of [0, 2, 1]) {
    await restoreRevision(lead, annotationId, revision);
    expect((await finalOf(lead, documentId)).xml).toBe(states[revision]);
  }
  expect((await listRevisions(lead, annotationId)).revisions.map(({ revision }) => revision)).toEqual([5, 4, 3, 2, 1]);
});
