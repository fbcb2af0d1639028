import { hash, verify } from '@node-rs/argon2';
import { z } from 'zod';
import { audit } from '../audit/record';
import { db } from '../database/client';

export const passwordSchema = z.string().min(10).max(1000);
export const emailSchema = z.string().trim().toLowerCase().pipe(z.email().max(200));

/** Argon2id. NFKC, because a Japanese input method may type the same password at another width. */
export const hashPassword = (password: string): Promise<string> => hash(password.normalize('NFKC'));

/** The id of the user whose address and password these are. An unknown address takes as long as a wrong password. */
export async function checkPassword(email: string, password: string): Promise<string | undefined> {
  const user = await db().user.findUnique({ where: { email: email.trim().toLowerCase(), disabledAt: null } });
  if (!user?.passwordHash) return void (await hashPassword(password));
  if (await verify(user.passwordHash, password.normalize('NFKC'))) return user.id;
  await audit({ userId: user.id }, { action: 'session.fail' });
}
