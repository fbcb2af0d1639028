import { hash, verify } from '@node-rs/argon2';
import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import { accessMessages } from '@/lib/i18n/access';
import { audit } from '../audit/record';
import { db } from '../database/client';
import type { User } from '../database/generated/client';
import { forbidden } from '../failures';
import { SYSTEM, type Actor } from './actor';
import { spendCode } from './second-factor';
import { startSession } from './sessions';
import { throttled } from './throttle';

export const passwordSchema = z.string().min(10).max(1000);
export const emailSchema = z.string().trim().toLowerCase().pipe(z.email().max(200));

/** Argon2id. NFKC, because a Japanese input method may type the same password at another width. */
export const hashPassword = (password: string): Promise<string> => hash(password.normalize('NFKC'));

/** An unknown address takes as long as a wrong password. */
async function checkPassword(user: User | null, password: string): Promise<User> {
  if (!user?.passwordHash) await hashPassword(password);
  else if (await verify(user.passwordHash, password.normalize('NFKC'))) return user;
  throw new ShokenError('wrong-password', accessMessages.failures['wrong-password'], 403);
}

export interface Credentials {
  email?: string;
  password?: string;
  code?: string;
}

/** Gives the id of a new session. Throws `code-needed` where the password is right and the second factor is missing. */
export async function signInByPassword(
  { email = '', password = '', code }: Credentials,
  address?: string,
): Promise<string> {
  const account = email.trim().toLowerCase();
  const user = await throttled({ account, address }, async () => {
    const found = await db().user.findUnique({ where: { email: account, disabledAt: null } });
    try {
      const known = await checkPassword(found, password);
      if (known.totpSecret && code) await spendCode(known.id, known.totpSecret, code);
      return known;
    } catch (error) {
      await audit({ userId: found?.id ?? SYSTEM.userId }, { action: 'session.fail', details: { address } });
      throw error;
    }
  });
  if (user.totpSecret && !code) throw new ShokenError('code-needed', accessMessages.failures['code-needed'], 403);
  return startSession(user.id, { passwordOnly: !user.totpSecret, address });
}

/** Also ends the user's other sign-ins. */
export async function changePassword(actor: Actor, current: string, password: string): Promise<void> {
  if (!actor.sessionId) throw forbidden();
  const user = await db().user.findUniqueOrThrow({ where: { id: actor.userId } });
  await throttled({ account: user.email }, () => checkPassword(user, current));
  const sessions = { deleteMany: { id: { not: actor.sessionId } } };
  await db().user.update({ where: { id: user.id }, data: { passwordHash: await hashPassword(password), sessions } });
  await audit(actor, { action: 'password.change' });
}
