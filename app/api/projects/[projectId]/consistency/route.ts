import * as z from 'zod';
import { listFindings } from '@/lib/server/consistency/list-findings';
import { queryFlag } from '@/lib/server/http/query';
import { route } from '@/lib/server/http/route';
import { FINDING_KINDS } from '@/lib/tagger/consistency';

export const GET = route({
  summary: 'List the likely mistakes that the last consistency check found, likeliest first',
  access: 'lead',
  query: z.object({
    kind: z.enum(FINDING_KINDS).optional(),
    dismissed: queryFlag,
    from: z.coerce.number().pipe(z.int32().min(0)).optional(),
  }),
  handler: ({ scope, query }) => listFindings(scope, query),
});
