import * as z from 'zod';
import { guidelineSchema } from '@/lib/core/guideline-schema';
import { projectsResponse } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';
import { createProject, projectNameSchema } from '@/lib/server/projects/create-project';
import { listProjects } from '@/lib/server/projects/list-projects';

export const GET = route({
  summary: 'List your projects',
  access: 'user',
  response: projectsResponse,
  handler: async ({ actor }) => ({ projects: await listProjects(actor) }),
});

export const POST = route({
  summary: 'Create a project',
  access: 'user',
  body: z.object({ name: projectNameSchema, guideline: guidelineSchema.optional() }),
  response: z.object({ id: z.int() }),
  handler: async ({ actor, body }) => ({ id: (await createProject(actor, body.name, body.guideline)).project.id }),
});
