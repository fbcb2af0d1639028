import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { startRelease } from '@/lib/server/releases/freeze-release';
import { listReleases } from '@/lib/server/releases/read-releases';
import { releaseChoicesSchema, releaseSchema } from '@/lib/server/releases/schemas';

export const GET = route({
  summary: 'List releases',
  access: 'lead',
  response: z.object({ releases: z.array(releaseSchema) }),
  handler: async ({ scope }) => ({ releases: await listReleases(scope) }),
});

export const POST = route({
  summary: "Freeze the finished documents as a release. It gets the job's id",
  access: 'lead',
  body: releaseChoicesSchema,
  response: z.object({ jobId: z.uuid() }),
  handler: async ({ scope, body }) => ({ jobId: await startRelease(scope, body) }),
});
