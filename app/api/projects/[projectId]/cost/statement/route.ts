import * as z from 'zod';
import { translator } from '@/lib/i18n/locale';
import { monthSchema } from '@/lib/server/cost/rates';
import { writeStatement } from '@/lib/server/cost/statements';
import { download } from '@/lib/server/http/download';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: "Download a month's statement as CSV, for everyone or for one annotator",
  access: 'lead',
  query: z.object({ month: monthSchema, userId: z.uuid().optional() }),
  handler: async ({ scope, query: { month, userId }, locale }) =>
    download(
      `statement-${month}.csv`,
      'text/csv; charset=utf-8',
      await writeStatement(scope, translator(locale), month, userId),
    ),
});
