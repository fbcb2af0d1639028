import * as z from 'zod';
import { typedText } from '@/lib/core/span-schema';
import { discardProposal, proposeGuideline } from '@/lib/server/guideline-upgrade/propose';
import { readGuidelineState } from '@/lib/server/guideline-upgrade/read-state';
import { readBody, route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'Show the proposed guideline, the spans that it affects, and earlier upgrades',
  access: 'lead',
  handler: ({ scope }) => readGuidelineState(scope),
});

export const POST = route({
  summary: 'Propose the guideline file in the body, and start the search for the spans that it affects',
  access: 'lead',
  query: z.object({ name: typedText(255).default('guideline.json') }),
  handler: async ({ scope, query, request }) => proposeGuideline(scope, query.name, await readBody(request)),
});

export const DELETE = route({
  summary: 'Discard the proposed guideline',
  access: 'lead',
  handler: ({ scope }) => discardProposal(scope),
});
