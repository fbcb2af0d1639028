import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { gradeTest } from '@/lib/server/onboarding/grade-test';

export const POST = route({
  summary: 'Grade your submitted qualification test',
  access: 'annotator',
  response: z.object({ score: z.number(), passed: z.boolean() }),
  handler: ({ scope }) => gradeTest(scope),
});
