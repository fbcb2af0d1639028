import * as z from 'zod';
import { typedText } from '@/lib/core/span-schema';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { forbidden, notFound } from '../failures';
import type { Actor } from './actor';
import { authorize } from './authorize';
import { hashSecret, newSecret } from './secrets';

export const tokenSchema = z.object({
  name: typedText(100).trim().min(1),
  /** Without it, the token reaches every project that its user does. */
  projectId: z.int32().positive().nullish(),
  readOnly: z.boolean().default(true),
  days: z.int().min(1).max(3650).nullable().default(90),
});

/** Gives the secret, which is never shown again. A token cannot make another. */
export async function createToken(actor: Actor, { name, projectId, readOnly, days }: z.infer<typeof tokenSchema>) {
  if (actor.token) throw forbidden();
  if (projectId) await authorize(actor, projectId, 'annotator');
  const secret = `shoken_${newSecret()}`;
  const expiresAt = days ? new Date(Date.now() + days * 86_400_000) : null;
  const { id } = await db().apiToken.create({
    data: { hash: hashSecret(secret), name, userId: actor.userId, projectId, readOnly, expiresAt },
  });
  await audit(actor, { action: 'token.create', details: { tokenId: id, projectId, readOnly } });
  return { id, secret };
}

export function listTokens({ userId }: Actor) {
  return db().apiToken.findMany({
    where: { userId },
    omit: { hash: true },
    include: { project: { select: { name: true } } },
    orderBy: { createdAt: 'asc' },
  });
}

export async function revokeToken(actor: Actor, id: string): Promise<void> {
  const { count } = await db().apiToken.deleteMany({ where: { id, userId: actor.admin ? undefined : actor.userId } });
  if (!count) throw notFound();
  await audit(actor, { action: 'token.revoke', details: { tokenId: id } });
}
