import { createHash, randomBytes } from 'node:crypto';
import { pool, sql } from '../database/pool';

export const newSecret = (): string => randomBytes(32).toString('base64url');

/** What is stored of a link's or a token's secret. */
export const hashSecret = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** The installation's key for cookies. It is made on first use, and every instance reads the same one. */
export async function cookieSecret(): Promise<string> {
  const select = () => sql<{ value: string }>(pool(), `SELECT value FROM "Setting" WHERE key = 'cookie-secret'`);
  const [found] = await select();
  if (found) return found.value;
  await sql(pool(), `INSERT INTO "Setting" VALUES ('cookie-secret', $1) ON CONFLICT DO NOTHING`, [
    JSON.stringify(newSecret()),
  ]);
  return (await select())[0]!.value;
}
