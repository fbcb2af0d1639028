import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { remakeFiles } from '@/lib/server/releases/read-releases';

export const POST = route({
  summary: 'Make the files of releases whose reissue was cancelled or failed',
  access: 'lead',
  response: z.object({ jobId: z.uuid() }),
  handler: async ({ scope }) => ({ jobId: await remakeFiles(scope) }),
});
