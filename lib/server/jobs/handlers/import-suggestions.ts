import * as z from 'zod';
import { readDocuments } from '@/lib/formats/read';
import { systemScope } from '../../access/authorize';
import { discardUpload } from '../../imports/uploaded';
import { importSuggestions } from '../../suggestions/import-suggestions';
import { uploadSource } from '../../uploads/uploads';
import type { JobHandler } from '../run-job';

export const run: JobHandler = async ({ job, progress }) => {
  const { uploadId } = z.object({ uploadId: z.string() }).parse(job.payload);
  const scope = await systemScope(job.projectId!, job.userId);
  const source = await uploadSource(uploadId, scope.project.id);
  let [count, repaired] = [0, 0];
  async function* documents() {
    for await (const { document, notices } of readDocuments([source], { guideline: scope.guideline })) {
      if (notices.length) repaired++;
      await progress(count++);
      yield document;
    }
  }
  try {
    return { ...(await importSuggestions(scope, documents())), repaired };
  } finally {
    await discardUpload(scope, uploadId);
  }
};
