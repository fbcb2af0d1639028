import { ShokenError } from '@/lib/core/errors';
import { exportErrors as messages } from '@/lib/i18n/export';
import { systemScope, type LeadScope } from '../access/authorize';
import { pool, sql } from '../database/pool';
import { listMembers } from '../people/members';

/** For commands. In plain SQL, since starting Prisma takes as long as exporting thousands of documents. */
export async function findProject(name: string): Promise<LeadScope | undefined> {
  const [project] = await sql<{ id: number }>(
    pool(),
    'SELECT id FROM "Project" WHERE name = $1 AND "deletedAt" IS NULL',
    [name.trim()],
  );
  return project ? systemScope(project.id) : undefined;
}

export async function requireProject(name: string): Promise<LeadScope> {
  const scope = await findProject(name);
  if (!scope) throw new ShokenError('not-found', messages.noProject(name), 404);
  return scope;
}

/** The id of the member with this e-mail address. */
export async function requireMember(scope: LeadScope, email: string): Promise<string> {
  const member = (await listMembers(scope)).find((other) => other.email.toLowerCase() === email.toLowerCase());
  if (!member) throw new ShokenError('not-a-member', messages.noMember(email), 404);
  return member.userId;
}
