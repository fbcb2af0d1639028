import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { downloadReleaseFile } from '@/lib/server/releases/read-releases';
import { releaseParams } from '@/lib/server/releases/schemas';

export const GET = route({
  summary: 'Download a file of a release',
  access: 'lead',
  params: releaseParams.extend({ name: z.string().max(100) }),
  handler: ({ scope, params }) => downloadReleaseFile(scope, params.releaseId, params.name),
});
