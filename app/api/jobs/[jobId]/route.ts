import * as z from 'zod';
import { jobResponse } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';
import { cancelJob, readJob } from '@/lib/server/jobs/jobs';

const params = z.object({ jobId: z.uuid() });

export const GET = route({
  summary: "Read a job's progress and result",
  access: 'user',
  params,
  response: jobResponse,
  handler: ({ actor, params }) => readJob(actor, params.jobId),
});

export const DELETE = route({
  summary: 'Cancel a job',
  access: 'user',
  params,
  response: jobResponse,
  handler: ({ actor, params }) => cancelJob(actor, params.jobId),
});
