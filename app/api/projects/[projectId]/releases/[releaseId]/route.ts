import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { deleteRelease, readRelease } from '@/lib/server/releases/read-releases';
import { releaseParams, releaseSchema } from '@/lib/server/releases/schemas';

export const GET = route({
  summary: 'Read a release, with its checksums and dataset card',
  access: 'lead',
  params: releaseParams,
  response: releaseSchema.extend({ card: z.string().nullable() }),
  handler: ({ scope, params }) => readRelease(scope, params.releaseId),
});

export const DELETE = route({
  summary: 'Delete a release',
  access: 'lead',
  params: releaseParams,
  handler: ({ scope, params }) => deleteRelease(scope, params.releaseId),
});
