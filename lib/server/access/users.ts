import { ShokenError } from '@/lib/core/errors';
import { accessMessages } from '@/lib/i18n/access';
import { audit } from '../audit/record';
import { db } from '../database/client';
import type { User } from '../database/generated/client';
import { pool, sql } from '../database/pool';
import type { Actor } from './actor';
import { createLink, SHUT_OUT } from './links';
import { clearThrottle } from './throttle';

export interface ListedUser extends Pick<User, 'id' | 'name' | 'email' | 'admin'> {
  disabled: boolean;
  secondFactor: boolean;
  singleSignOn: boolean;
  projects: number;
}

export function listUsers(): Promise<ListedUser[]> {
  return sql(
    pool(),
    `SELECT id, name, email, admin, "disabledAt" IS NOT NULL AS disabled, "totpSecret" IS NOT NULL AS "secondFactor",
       id IN (SELECT "userId" FROM "Identity") AS "singleSignOn",
       (SELECT count(*)::int FROM "Membership" WHERE "userId" = u.id) AS projects
     FROM "User" u ORDER BY "createdAt"`,
  );
}

export async function readAccount({ userId }: Actor) {
  const user = await db().user.findUniqueOrThrow({ where: { id: userId }, include: { identities: true } });
  const issuers = user.identities.map(({ issuer }) => issuer);
  return {
    name: user.name,
    email: user.email,
    password: Boolean(user.passwordHash),
    secondFactor: Boolean(user.totpSecret),
    issuers,
  };
}

export async function rename(actor: Actor, name: string): Promise<void> {
  await db().user.update({ where: { id: actor.userId }, data: { name } });
  await audit(actor, { action: 'user.rename' });
}

/** Disabling ends the user's sign-ins and spends the links made by or for them. The last admin stays one. */
export function changeUser(
  by: Actor,
  id: string,
  { admin, disabled }: { admin?: boolean; disabled?: boolean },
): Promise<void> {
  return db().$transaction(async (tx) => {
    await tx.$queryRaw`SELECT id FROM "User" WHERE admin ORDER BY id FOR NO KEY UPDATE`;
    const admins = () => tx.user.count({ where: { admin: true, disabledAt: null } });
    const before = await admins();
    await tx.user.update({
      where: { id },
      data: { admin, disabledAt: disabled === undefined ? undefined : disabled ? new Date() : null },
    });
    if (before && !(await admins())) throw new ShokenError('last-admin', accessMessages.lastAdmin, 409);
    if (disabled) await tx.session.deleteMany({ where: { userId: id } });
    if (disabled || admin === false) await tx.link.deleteMany({ where: { OR: [{ userId: id }, { createdBy: id }] } });
    await audit(by, { action: 'user.change', details: { userId: id, admin, disabled } }, tx);
  });
}

/** The path of a link that sets the user's password. It replaces any earlier one. */
export async function resetAccount(by: Actor, userId: string, { secondFactor = false } = {}): Promise<string> {
  const cleared = secondFactor ? { totpSecret: null, ...SHUT_OUT } : {};
  const { email } = await db().user.update({ where: { id: userId }, data: { ...cleared, links: { deleteMany: {} } } });
  await clearThrottle(email);
  await audit(by, { action: 'user.reset', details: { userId, secondFactor } });
  return createLink({ purpose: 'reset', userId, createdBy: by.userId });
}

/** The path of a link that makes an account in no project. */
export async function inviteUser(by: Actor): Promise<string> {
  await audit(by, { action: 'user.invite' });
  return createLink({ purpose: 'invitation', createdBy: by.userId });
}
