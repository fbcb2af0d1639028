import { decideDispute, decisionSchema } from '@/lib/server/adjudication/decide-dispute';
import { readDisputes } from '@/lib/server/adjudication/read-disputes';
import { documentParams, route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Decide a dispute, and read those that come next',
  access: 'lead',
  params: documentParams,
  body: decisionSchema,
  handler: async ({ scope, params, body }) => ({
    ...(await decideDispute(scope, params.documentId, body)),
    ...(await readDisputes(scope, params.documentId)),
  }),
});
