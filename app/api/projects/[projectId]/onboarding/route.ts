import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { setRequirement } from '@/lib/server/onboarding/manage';
import { readResults } from '@/lib/server/onboarding/read-results';

export const GET = route({
  summary: "List each annotator's lessons and test results",
  access: 'lead',
  handler: ({ scope }) => readResults(scope),
});

export const PUT = route({
  summary: 'Set whether annotators must pass the test, and its pass mark',
  access: 'lead',
  body: z.object({ requireOnboarding: z.boolean(), passMark: z.number().min(0).max(1) }),
  handler: ({ scope, body }) => setRequirement(scope, body),
});
