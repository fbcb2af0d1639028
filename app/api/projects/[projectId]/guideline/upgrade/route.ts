import * as z from 'zod';
import { mappingSchema, requestRevert, requestUpgrade } from '@/lib/server/guideline-upgrade/propose';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Start the upgrade to the proposed guideline, converting the spans that no longer fit',
  access: 'lead',
  body: z.object({ guidelineId: z.hex().length(32), mapping: mappingSchema.default({}) }),
  handler: ({ scope, body }) => requestUpgrade(scope, body.guidelineId, body.mapping),
});

export const DELETE = route({
  summary: 'Start to take back the last guideline upgrade',
  access: 'lead',
  handler: ({ scope }) => requestRevert(scope),
});
