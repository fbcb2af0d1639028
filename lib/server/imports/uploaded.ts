import * as z from 'zod';
import type { Source } from '@/lib/formats/source';
import type { LeadScope } from '../access/authorize';
import { pool, sql } from '../database/pool';
import type { JobContext } from '../jobs/run-job';
import { uploadSource } from '../uploads/uploads';
import { inputsOf } from './bundle';
import { importChoicesSchema } from './schemas';

export const uploadJobSchema = z.object({ uploadId: z.uuid(), choices: importChoicesSchema });

/** An upload's files, and a function that reports how far into the upload reading has come. */
export async function openUpload({ project }: LeadScope, uploadId: string, progress: JobContext['progress']) {
  const source = await uploadSource(uploadId, project.id);
  let reached = 0;
  const watched: Source = {
    ...source,
    async *open(start = 0, end) {
      let at = start;
      for await (const chunk of source.open(start, end)) {
        reached = at += chunk.length;
        yield chunk;
      }
    },
  };
  return { inputs: await inputsOf(watched), report: () => progress(reached, source.size) };
}

export async function discardUpload({ project }: LeadScope, id: string): Promise<void> {
  await sql(pool(), 'DELETE FROM "Upload" WHERE id = $1 AND "projectId" = $2', [id, project.id]);
}
