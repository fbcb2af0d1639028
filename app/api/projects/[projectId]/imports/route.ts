import * as z from 'zod';
import { typedText } from '@/lib/core/span-schema';
import { queryFlag, queryJson } from '@/lib/server/http/query';
import { route } from '@/lib/server/http/route';
import { importRecordSchema, listImports } from '@/lib/server/imports/read-imports';
import { importChoicesSchema, importSummarySchema } from '@/lib/server/imports/schemas';
import { importRequest } from '@/lib/server/imports/start-import';

const { columns, labels, finishEmpty, skipOtherText } = importChoicesSchema.shape;

export const GET = route({
  summary: 'List the latest imports',
  access: 'lead',
  response: z.object({ imports: z.array(importRecordSchema) }),
  handler: async ({ scope }) => ({ imports: await listImports(scope) }),
});

export const POST = route({
  summary: 'Import one file or zip, whole or not at all. The body is the file',
  access: 'lead',
  query: importChoicesSchema
    .extend({
      name: typedText(255).min(1).describe("The file's name. Its extension helps to tell the format"),
      wait: z.coerce.number().min(0).max(3600).default(120).describe('Seconds after which 202 gives the job instead'),
      columns: queryJson(columns).describe('JSON, such as {"text": "所見", "id": 1}'),
      labels: queryJson(labels).describe('JSON, such as {"Symptom": "D_positive", "Other": null}'),
      inlineTags: queryFlag.describe('`false` takes plain text as it is'),
      finishEmpty: queryFlag.describe(finishEmpty.description!),
      skipOtherText: queryFlag.describe(skipOtherText.description!),
    })
    .strict(),
  response: z.union([importSummarySchema, z.object({ jobId: z.uuid() })]),
  handler: ({ scope, request, query }) => importRequest(scope, request, query),
});
