import { ShokenError } from '@/lib/core/errors';
import { releaseErrors as messages } from '@/lib/i18n/releases';
import type { LeadScope } from '../access/authorize';
import { lockDocuments } from '../annotations/lock';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { sql, transaction } from '../database/pool';
import { inChunks } from '../documents/chunks';
import { MARKS_JSON } from '../exports/document-rows';
import { selectDocuments } from '../exports/select-documents';
import { enqueue } from '../jobs/jobs';
import type { Progress } from '../jobs/run-job';
import { gatherFacts } from './facts';
import type { ReleaseChoices } from './schemas';

const nameTaken = (name: string) => new ShokenError('name-taken', messages.nameTaken(name), 409);

/** Gives the job's id, which becomes the release's. */
export async function startRelease(scope: LeadScope, choices: ReleaseChoices): Promise<string> {
  const { name } = choices;
  if (await db().release.count({ where: { projectId: scope.project.id, name } })) throw nameTaken(name);
  return enqueue(scope, 'release', choices);
}

/** Copies the spans of the finished documents. Their locks make that one moment, and make an erasure wait for it. */
export async function freezeRelease(
  scope: LeadScope,
  id: string,
  choices: ReleaseChoices,
  progress: Progress,
): Promise<void> {
  const { project, userId } = scope;
  const facts = await gatherFacts(scope);
  await transaction(async (client) => {
    await client.query('SET LOCAL jit = off');
    const made = await sql(
      client,
      `INSERT INTO "Release" (id, "projectId", name, "userId", "guidelineId", choices, facts) VALUES ($1, $2, $3, $4, $5, $6, $7)
       ON CONFLICT ("projectId", name) DO NOTHING RETURNING id`,
      [id, project.id, choices.name, userId, project.guidelineId, JSON.stringify(choices), JSON.stringify(facts)],
    );
    if (!made.length) throw nameTaken(choices.name);
    const selected = await selectDocuments(client, scope, {}, { lock: true });
    await lockDocuments(client, scope, []);
    if (!selected.length) throw new ShokenError('nothing-finished', messages.nothingFinished, 409);
    let done = 0;
    for (const chunk of inChunks(selected)) {
      await sql(
        client,
        `INSERT INTO "ReleaseDocument" ("releaseId", "documentId", suggested, digest, spans)
         SELECT $1, wanted.id, m.suggested, md5(m.spans)::uuid, m.spans::json
         FROM unnest($2::int[], $3::uuid[]) wanted (id, annotation), LATERAL (
           SELECT count(*) FILTER (WHERE s.origin = 'suggestion') AS suggested, ${MARKS_JSON} AS spans
           FROM "Span" s WHERE s."annotationId" = wanted.annotation) m`,
        [id, chunk.map((row) => row.id), chunk.map((row) => row.annotationId)],
      );
      await progress((done += chunk.length) / selected.length, choices.formats.length + 1);
    }
    await audit(scope, { action: 'release.freeze', details: { releaseId: id, documents: selected.length } }, client);
  });
}
