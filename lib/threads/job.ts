// Runs the one job whose id it is sent, then ends.
import { once } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { closePool } from '@/lib/server/database/pool';
import { runJob } from '@/lib/server/jobs/run-job';

const [id] = (await once(parentPort!, 'message')) as [string];
await runJob(id);
await closePool();
process.exit();
