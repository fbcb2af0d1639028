import * as z from 'zod';
import { slugSchema } from '@/lib/core/manual-schema';
import { LOCALES } from '@/lib/i18n/locale';
import { route } from '@/lib/server/http/route';
import { openExercise } from '@/lib/server/onboarding/open-exercise';

export const POST = route({
  summary: 'Continue an exercise, or start it afresh if it is new or submitted',
  access: 'annotator',
  params: z.object({ exerciseId: slugSchema }),
  body: z.object({ language: z.enum(LOCALES) }),
  response: z.object({ annotationId: z.uuid() }),
  handler: async ({ scope, params, body }) => ({
    annotationId: await openExercise(scope, params.exerciseId, body.language),
  }),
});
