import * as z from 'zod';
import { authorize } from '@/lib/server/access/authorize';
import { route } from '@/lib/server/http/route';
import { enqueue } from '@/lib/server/jobs/jobs';

export const POST = route({
  summary: 'Download and add JPPB, as a job, and use it in a project if one is named',
  access: 'admin',
  body: z.object({ projectId: z.int32().positive().optional() }),
  handler: async ({ actor, body: { projectId } }) => ({
    jobId: await enqueue(projectId ? await authorize(actor, projectId, 'lead') : actor, 'add-jppb', {}, { once: true }),
  }),
});
