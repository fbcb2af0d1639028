import { SYSTEM } from '@/lib/server/access/actor';
import { authorize, type LeadScope } from '@/lib/server/access/authorize';
import { db } from '@/lib/server/database/client';
import type { Role } from '@/lib/server/database/generated/enums';
import { makeUser, sessionCookie } from '@/tests/support/fixtures';
import { HttpClient } from '@/tests/support/http-client';

/** A signed-in person. Paths are within their project. */
export class Person {
  constructor(
    readonly userId: string,
    readonly http: HttpClient,
    readonly base: string,
  ) {}

  /** Reads a page to its end. A page that fails after its first byte still has the status 200. */
  async open(path: string): Promise<void> {
    const html = await (await this.http.send('GET', path.startsWith('/') ? path : `${this.base}/${path}`)).text();
    if (html.includes('data-dgst=')) throw new Error(`The page ${path} failed.`);
  }

  call<T = unknown>(method: string, path: string, body?: unknown): Promise<T> {
    return this.http.call<T>(method, `${this.base}/${path}`, body);
  }

  async download(path: string): Promise<void> {
    await (await this.http.send('GET', `/api${this.base}/${path}`)).arrayBuffer();
  }
}

export type Team = Record<Role | 'admin', Person> & { scope: LeadScope; size: number };

export async function signInTeam(url: string, projectId: number, size: number): Promise<Team> {
  const signIn = async ({ userId }: { userId: string }) =>
    new Person(userId, new HttpClient([url], await sessionCookie({ userId })), `/projects/${projectId}`);
  const member = async (role: Role) =>
    signIn(await db().membership.findFirstOrThrow({ where: { projectId, role }, orderBy: { userId: 'asc' } }));
  const lead = await member('lead');
  return {
    lead,
    expert: await member('expert'),
    annotator: await member('annotator'),
    admin: await signIn(await makeUser('admin', true)),
    scope: await authorize({ ...SYSTEM, userId: lead.userId }, projectId, 'lead'),
    size,
  };
}

/** Times `work`, and gives its last result. It is repeated, unless it changes something and is done `once`. */
export type Time = <T>(
  name: string,
  work: () => Promise<T>,
  options?: { atMost?: number; once?: boolean },
) => Promise<T>;
