import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { changeSettings, settingsSchema } from '@/lib/server/projects/settings';

export const GET = route({
  summary: 'Read how the project hands out and checks work',
  access: 'lead',
  response: settingsSchema,
  handler: ({ scope }) => settingsSchema.parse(scope.project),
});

export const PATCH = route({
  summary: 'Change the settings, and bring the documents up to date',
  access: 'lead',
  body: settingsSchema.partial().strict(),
  response: z.object({ jobId: z.uuid().optional() }),
  handler: ({ scope, body }) => changeSettings(scope, body),
});
