import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { deleteProject } from '@/lib/server/projects/delete-project';

export const DELETE = route({
  summary: 'Delete a project, naming it to confirm. It can be restored for 30 days',
  access: 'lead',
  body: z.object({ name: z.string() }),
  handler: ({ scope, body }) => deleteProject(scope, body.name),
});
