import { route } from '@/lib/server/http/route';
import { readSnapshot } from '@/lib/server/quality/snapshots';

export const GET = route({
  summary: "Read the project's agreement. With `jobId`, newer figures are being worked out",
  access: 'lead',
  handler: ({ scope }) => readSnapshot(scope, 'agreement'),
});
