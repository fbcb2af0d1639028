import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import { typedText } from '@/lib/core/span-schema';
import { newId } from '@/lib/core/spans';
import { serverMessages } from '@/lib/i18n/server';
import { audit } from '../audit/record';
import { db } from '../database/client';
import type { Link, Prisma, Role } from '../database/generated/client';
import { pool, sql } from '../database/pool';
import type { Actor } from './actor';
import type { LeadScope } from './authorize';
import { emailSchema, hashPassword, passwordSchema } from './passwords';
import { hashSecret, newSecret } from './secrets';

const VALID_HOURS = { setup: 24, invitation: 7 * 24, reset: 24 };

/** The part of an update to a user that ends their sign-ins and revokes their tokens, whoever holds them. */
export const SHUT_OUT = { sessions: { deleteMany: {} }, tokens: { deleteMany: {} } } satisfies Prisma.UserUpdateInput;

/** The path of a new link. Its secret is in the fragment, which browsers never send and proxies never log. */
export async function createLink(link: Pick<Link, 'purpose'> & Partial<Link>): Promise<string> {
  const secret = newSecret();
  const expiresAt = new Date(Date.now() + VALID_HOURS[link.purpose] * 3_600_000);
  const row = { ...link, id: newId(), hash: hashSecret(secret), expiresAt };
  await sql(pool(), 'INSERT INTO "Link" SELECT * FROM json_populate_record(NULL::"Link", $1)', [JSON.stringify(row)]);
  return `/join#${secret}`;
}

/** A link that creates the first admin, while there is none. In plain SQL, so that `serve` need not wait for Prisma to start. */
export async function setupLink(): Promise<string | undefined> {
  const admins = await sql(pool(), 'SELECT FROM "User" WHERE admin LIMIT 1');
  return admins.length ? undefined : createLink({ purpose: 'setup' });
}

export async function invite(scope: LeadScope, role: Role, label?: string): Promise<string> {
  await audit(scope, { action: 'member.invite', details: { role } });
  return createLink({ purpose: 'invitation', projectId: scope.project.id, role, label, createdBy: scope.userId });
}

const spent = () => new ShokenError('link-spent', serverMessages.linkSpent, 410);

async function findLink(on: Prisma.TransactionClient, secret: string) {
  const link = await on.link.findUnique({
    where: { hash: hashSecret(secret), expiresAt: { gt: new Date() } },
    include: { project: true, user: true },
  });
  if (!link || link.project?.deletedAt) throw spent();
  return link;
}

export async function describeLink(secret: string) {
  const { purpose, role, project, user } = await findLink(db(), secret);
  return { purpose, role, project: project?.name, email: user?.email };
}

const accountSchema = z.object({
  name: typedText(100).trim().min(1),
  email: emailSchema,
  password: passwordSchema,
});

const hashOf = (form: unknown) => hashPassword(accountSchema.pick({ password: true }).parse(form).password);

/**
 * Spends a link: makes an account, adds the signed-in `actor` to a project, or sets a password. An account that comes with
 * an `identity` needs no password.
 */
export function redeemLink(
  secret: string,
  form: unknown,
  actor?: Pick<Actor, 'userId'>,
  identity?: { issuer: string; subject: string },
): Promise<{ userId: string; projectId: number | null }> {
  return db().$transaction(async (tx) => {
    const link = await findLink(tx, secret);
    const { count } = await tx.link.deleteMany({
      where: link.purpose === 'setup' ? { purpose: 'setup' } : { id: link.id },
    });
    if (!count || (identity && link.purpose !== 'invitation')) throw spent();

    let userId = link.purpose === 'invitation' ? actor?.userId : link.userId;
    if (link.userId) {
      const passwordHash = await hashOf(form);
      // Whoever held the account may have connected an identity of their own.
      await tx.user.update({
        where: { id: link.userId },
        data: { passwordHash, ...SHUT_OUT, identities: { deleteMany: {} } },
      });
    }
    if (!userId) {
      const { name, email } = accountSchema.omit({ password: true }).parse(form);
      if (await tx.user.count({ where: { email } }))
        throw new ShokenError('email-taken', serverMessages.emailTaken, 409);
      const proof = identity ? { identities: { create: identity } } : { passwordHash: await hashOf(form) };
      const data = { name, email, ...proof, admin: link.purpose === 'setup' };
      userId = (await tx.user.create({ data })).id;
    }
    if (link.projectId && link.role) {
      await tx.membership.createMany({
        data: { projectId: link.projectId, userId, role: link.role },
        skipDuplicates: true,
      });
    }
    await audit(
      { userId, project: link.project ?? undefined },
      { action: 'link.redeem', details: { purpose: link.purpose } },
      tx,
    );
    return { userId, projectId: link.projectId };
  });
}
