import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { resetLearner, setWaiver } from '@/lib/server/onboarding/manage';

const params = z.object({ userId: z.uuid() });

export const PUT = route({
  summary: 'Waive the test for an annotator, or end the waiver',
  access: 'lead',
  params,
  body: z.object({ waived: z.boolean() }),
  handler: ({ scope, params, body }) => setWaiver(scope, params.userId, body.waived),
});

export const DELETE = route({
  summary: "Erase an annotator's lessons, test results and waiver",
  access: 'lead',
  params,
  handler: ({ scope, params }) => resetLearner(scope, params.userId),
});
