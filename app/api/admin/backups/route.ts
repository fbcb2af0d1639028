import { route } from '@/lib/server/http/route';
import { enqueue } from '@/lib/server/jobs/jobs';

export const POST = route({
  summary: 'Add a backup to the backup folder',
  access: 'admin',
  handler: async ({ actor }) => ({ jobId: await enqueue(actor, 'backup', {}, { once: true }) }),
});
