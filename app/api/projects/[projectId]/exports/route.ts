import * as z from 'zod';
import { listExports } from '@/lib/server/exports/open-export';
import { exportRecordSchema } from '@/lib/server/exports/schemas';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'List the latest exports, with what each format could not carry',
  access: 'lead',
  response: z.object({ exports: z.array(exportRecordSchema) }),
  handler: async ({ scope }) => ({ exports: await listExports(scope) }),
});
