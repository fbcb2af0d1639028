import { pool, sql } from '@/lib/server/database/pool';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'Can the database be reached?',
  access: 'public',
  handler: () => sql(pool(), 'SELECT').then(() => ({ status: 'ready' })),
});
