import * as z from 'zod';
import { route, rowId } from '@/lib/server/http/route';
import { restoreProject } from '@/lib/server/projects/delete-project';

export const POST = route({
  summary: 'Bring back a deleted project',
  access: 'user',
  params: z.object({ id: rowId }),
  handler: ({ actor, params }) => restoreProject(actor, params.id),
});
