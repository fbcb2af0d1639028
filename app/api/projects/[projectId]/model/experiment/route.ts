import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { enqueue } from '@/lib/server/jobs/jobs';

export const POST = route({
  summary: 'Start measuring how well a tagger learns from the corpus',
  access: 'lead',
  response: z.object({ jobId: z.uuid() }),
  handler: async ({ scope }) => ({ jobId: await enqueue(scope, 'experiment', {}, { once: true }) }),
});
