import { expect, test } from 'vitest';
import { readDocuments } from '@/lib/formats/read';
import { bytesSource } from '@/lib/formats/source';
import type { LeadScope } from '@/lib/server/access/authorize';
import { db } from '@/lib/server/database/client';
import { downloadExport } from '@/lib/server/exports/open-export';
import { startRelease } from '@/lib/server/releases/freeze-release';
import { downloadReleaseFile } from '@/lib/server/releases/read-releases';
import { releaseChoicesSchema } from '@/lib/server/releases/schemas';
import { runJobs } from '@/tests/support/calls';
import { makeProject } from '@/tests/support/fixtures';
import { importJsonl } from '@/tests/support/transfer';

const split = { train: 1, validation: 1, test: 1 };

/** The file that each document stands in. */
async function sidesIn({ guideline }: LeadScope, zip: Response): Promise<Record<string, string>> {
  const sides: Record<string, string> = {};
  const source = bytesSource('out.zip', Buffer.from(await zip.arrayBuffer()));
  for await (const { document, position } of readDocuments([source], { guideline })) sides[document.id] = position.file;
  return sides;
}

test.each(['group', 'title'] as const)('finishing an earlier copy of a text moves no document, by %s', async (by) => {
  const lead = await makeProject();
  const rows = Array.from({ length: 12 }, (_, n) => [
    { id: `first-${n}`, text: `所見${n}\u3000\n`, [by]: `a${n}` },
    { id: `follower-${n}`, text: `所見${n}` },
    { id: `first-alone-${n}`, text: `経過${n}` },
    { id: `grouped-${n}`, text: `経過${n}`, [by]: `b${n}` },
    { id: `last-${n}`, text: `経過${n}` },
  ]).flat();
  await importJsonl(lead, rows.map((row) => JSON.stringify(row)).join('\n'), { finishEmpty: true });
  const setFirst = (status: 'open' | 'finished') =>
    db().document.updateMany({
      where: { projectId: lead.project.id, externalId: { startsWith: 'first' } },
      data: { status },
    });
  const exported = async () =>
    sidesIn(
      lead,
      await downloadExport(lead, { format: 'jsonl', split: { ...split, by } }, new AbortController().signal),
    );

  await setFirst('open');
  const before = await exported();
  const id = await startRelease(
    lead,
    releaseChoicesSchema.parse({ name: 'v1', formats: ['jsonl'], split: { ...split, by } }),
  );
  await runJobs('release');
  expect(await sidesIn(lead, await downloadReleaseFile(lead, id, 'corpus-jsonl.zip'))).toEqual(before);

  await setFirst('finished');
  const after = await exported();
  expect(new Set(Object.values(before)).size).toBe(3);
  expect(Object.keys(before).filter((name) => name in after && after[name] !== before[name])).toEqual([]);
  for (let n = 0; n < 12; n++) expect(before[`follower-${n}`]).toBe(after[`first-${n}`]);
});
