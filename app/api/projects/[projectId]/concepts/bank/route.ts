import { exportDecisions } from '@/lib/server/concepts/export-decisions';
import { download } from '@/lib/server/http/download';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: "Download the project's confirmed concepts as a bank",
  access: 'lead',
  handler: async ({ scope }) =>
    download(`${scope.project.name}-concepts.csv`, 'text/csv; charset=utf-8', await exportDecisions(scope)),
});
