import { accountingSchema, setAccounting } from '@/lib/server/cost/rates';
import { listStatements } from '@/lib/server/cost/statements';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: "List each annotator's work and pay by month",
  access: 'lead',
  handler: async ({ scope }) => ({ currency: scope.project.currency, statements: await listStatements(scope) }),
});

export const PUT = route({
  summary: 'Set the currency and the time zone',
  access: 'lead',
  body: accountingSchema,
  handler: ({ scope, body }) => setAccounting(scope, body),
});
