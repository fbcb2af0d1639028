import { audit } from '../audit/record';
import { db } from '../database/client';
import type { Actor } from './actor';

export async function startSession(
  userId: string,
  { passwordOnly, address }: { passwordOnly?: boolean; address?: string } = {},
): Promise<string> {
  const { id } = await db().session.create({ data: { userId, passwordOnly } });
  await audit({ userId }, { action: 'session.start', details: { address } });
  return id;
}

export async function endSession(actor: Actor): Promise<void> {
  if (!actor.sessionId) return;
  await db().session.deleteMany({ where: { id: actor.sessionId } });
  await audit(actor, { action: 'session.end' });
}
