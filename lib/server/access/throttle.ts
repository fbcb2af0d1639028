import { ShokenError } from '@/lib/core/errors';
import { accessMessages } from '@/lib/i18n/access';
import { pool, sql } from '../database/pool';
import { hashSecret } from './secrets';

/** Failures allowed in 15 minutes. A whole office may share one address. */
const LIMITS = { account: 10, address: 100 };

/** Hashed, because people type passwords into the address field. */
const keyOf = (kind: string, name: string) => hashSecret(`${kind} ${name}`);

export async function clearThrottle(email: string): Promise<void> {
  await sql(pool(), 'DELETE FROM "Throttle" WHERE key = $1', [keyOf('account', email)]);
}

/** Runs a check of someone's secret, unless too many have failed. It is counted first, so parallel guesses gain nothing. */
export async function throttled<T>(who: { account: string; address?: string }, check: () => Promise<T>): Promise<T> {
  const counted: string[] = [];
  for (const kind of ['address', 'account'] as const) {
    const name = who[kind];
    if (name === undefined) continue;
    counted.push(keyOf(kind, name));
    const [row] = await sql<{ count: number }>(
      pool(),
      `INSERT INTO "Throttle" AS t VALUES ($1, 1, now() + interval '15 minutes') ON CONFLICT (key) DO UPDATE
       SET count = CASE WHEN t.until < now() THEN 1 ELSE t.count + 1 END,
           until = CASE WHEN t.until < now() THEN excluded.until ELSE t.until END
       RETURNING count`,
      [counted.at(-1)],
    );
    if (row!.count > LIMITS[kind]) throw new ShokenError('throttled', accessMessages.failures.throttled, 429);
  }
  const result = await check();
  await sql(pool(), 'UPDATE "Throttle" SET count = count - 1 WHERE key = ANY ($1)', [counted]);
  return result;
}
