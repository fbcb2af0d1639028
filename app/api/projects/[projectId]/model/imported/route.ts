import * as z from 'zod';
import { typedText } from '@/lib/core/span-schema';
import { route } from '@/lib/server/http/route';
import { enqueue } from '@/lib/server/jobs/jobs';
import { removeImportedSuggestions } from '@/lib/server/suggestions/import-suggestions';
import { storeUpload } from '@/lib/server/uploads/uploads';

export const POST = route({
  summary: "Import another system's output as suggestions. The body is the file",
  access: 'lead',
  query: z.object({ name: typedText(255).min(1).default('suggestions.jsonl') }),
  response: z.object({ jobId: z.uuid() }),
  handler: async ({ scope, query, request }) => {
    const uploadId = await storeUpload(query.name, request, scope.project.id);
    return { jobId: await enqueue(scope, 'import-suggestions', { uploadId }) };
  },
});

export const DELETE = route({
  summary: 'Remove all imported suggestions',
  access: 'lead',
  handler: ({ scope }) => removeImportedSuggestions(scope),
});
