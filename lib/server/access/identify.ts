import { LRUCache } from 'lru-cache';
import { decode } from 'next-auth/jwt';
import { deskPool, sql } from '../database/pool';
import { readCookie } from '../http/cookies';
import type { Actor } from './actor';
import { cookieSecret, hashSecret } from './secrets';
import { IDLE_MINUTES } from './sign-in-settings';

export const SESSION_COOKIE = 'shoken.session';

interface Leniency {
  /** The request may be a poll, which does not show that anyone is there. */
  passive?: boolean;
  /** Admit someone who has yet to set up the second factor that the installation requires. */
  enrolling?: boolean;
}

/** Decrypting is slow, and a cookie always names the same row. The row itself is read on every request. */
const sessionIds = new LRUCache<string, string>({ max: 5000 });

async function bySession(cookie: string, { passive, enrolling = false }: Leniency): Promise<Actor | undefined> {
  let sessionId = sessionIds.get(cookie);
  if (!sessionId) {
    const claims = await decode({ token: cookie, secret: await cookieSecret() }).catch(() => null);
    if (typeof claims?.sessionId !== 'string') return undefined;
    sessionIds.set(cookie, (sessionId = claims.sessionId));
  }
  const [found] = await sql<Actor & { stale: boolean }>(
    deskPool(),
    `SELECT u.id AS "userId", u.name, u.admin, s."lastSeenAt" < now() - interval '1 minute' AS stale
     FROM "Session" s JOIN "User" u ON u.id = s."userId" LEFT JOIN "Setting" policy ON policy.key = 'sign-in'
     WHERE s.id = $1 AND u."disabledAt" IS NULL
       AND s."lastSeenAt" > now() - make_interval(mins => coalesce((policy.value -> 'idleMinutes')::int, $2))
       AND ($3 OR NOT s."passwordOnly" OR (policy.value -> 'requireSecondFactor')::boolean IS NOT TRUE)`,
    [sessionId, IDLE_MINUTES, enrolling],
  );
  if (!found) return undefined;
  const { stale, ...actor } = found;
  if (stale && !passive) await sql(deskPool(), 'UPDATE "Session" SET "lastSeenAt" = now() WHERE id = $1', [sessionId]);
  return { ...actor, sessionId };
}

async function byToken(secret: string): Promise<Actor | undefined> {
  const [actor] = await sql<Actor>(
    deskPool(),
    `WITH seen AS (
       UPDATE "ApiToken" SET "lastUsedAt" = now()
       WHERE hash = $1 AND ("lastUsedAt" IS NULL OR "lastUsedAt" < now() - interval '1 minute'))
     SELECT u.id AS "userId", u.name, u.admin, json_build_object('projectId', t."projectId", 'readOnly', t."readOnly") AS token
     FROM "ApiToken" t JOIN "User" u ON u.id = t."userId"
     WHERE t.hash = $1 AND u."disabledAt" IS NULL AND (t."expiresAt" IS NULL OR t."expiresAt" > now())`,
    [hashSecret(secret)],
  );
  return actor;
}

/** Who sent these headers, by API token or by cookie. */
export async function identify(headers: Headers, leniency: Leniency = {}): Promise<Actor | undefined> {
  const token = /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1];
  if (token) return byToken(token);
  const cookie = readCookie(headers, SESSION_COOKIE);
  return cookie ? bySession(cookie, leniency) : undefined;
}
