import * as z from 'zod';
import { typedText } from '@/lib/core/span-schema';
import { bytesSource } from '@/lib/formats/source';
import { LOCALES } from '@/lib/i18n/locale';
import { download } from '@/lib/server/http/download';
import { readBody, route } from '@/lib/server/http/route';
import { importAnswers } from '@/lib/server/pending/import-answers';
import { writeSheet } from '@/lib/server/pending/write-sheet';

export const GET = route({
  summary: 'Download the open questions as a spreadsheet for a doctor',
  access: 'lead',
  query: z.object({
    format: z.enum(['xlsx', 'csv']).default('xlsx'),
    rows: z.enum(['terms', 'occurrences']).default('terms'),
    view: z.enum(['open', 'passed']).default('open'),
    locale: z.enum(LOCALES).optional(),
  }),
  async handler({ scope, query, locale }) {
    const { name, type, content } = await writeSheet(scope, { ...query, locale: query.locale ?? locale });
    return download(name, type, content);
  },
});

export const POST = route({
  summary: "Read a doctor's answers from the spreadsheet in the body, and with apply=true make them rulings",
  access: 'lead',
  query: z.object({ name: typedText(255).default('answers'), apply: z.stringbool().default(false) }),
  handler: async ({ scope, query, request }) =>
    importAnswers(scope, bytesSource(query.name, await readBody(request)), query.apply),
});
