import * as z from 'zod';
import { typedText } from '@/lib/core/span-schema';
import { route } from '@/lib/server/http/route';
import { queueImport } from '@/lib/server/imports/start-import';
import { removeImportedSuggestions } from '@/lib/server/suggestions/remove-imported';

export const POST = route({
  summary: "Import another system's output as suggestions. The body is the file",
  access: 'lead',
  query: z.object({ name: typedText(255).min(1).default('suggestions.jsonl') }),
  response: z.object({ jobId: z.uuid() }),
  handler: async ({ scope, query, request }) => ({
    jobId: await queueImport(scope, request, query.name, { as: 'suggestions', skipOtherText: true }),
  }),
});

export const DELETE = route({
  summary: 'Remove all imported suggestions',
  access: 'lead',
  handler: ({ scope }) => removeImportedSuggestions(scope),
});
