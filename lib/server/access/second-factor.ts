import { generateSecret, generateURI, verify } from 'otplib';
import { renderSVG } from 'uqr';
import { ShokenError } from '@/lib/core/errors';
import { accessMessages } from '@/lib/i18n/access';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { forbidden } from '../failures';
import type { Actor } from './actor';
import { throttled } from './throttle';

/** Accepts a code of the current time step or a neighbouring one, once. */
export async function spendCode(userId: string, secret: string, code: string): Promise<void> {
  const token = code.normalize('NFKC').replace(/\s/g, '');
  const result = /^\d{6}$/.test(token) ? await verify({ secret, token, epochTolerance: 30 }) : undefined;
  const totpStep = result?.valid && 'timeStep' in result ? Number(result.timeStep) : 0;
  const { count } = await db().user.updateMany({
    where: { id: userId, totpStep: { lt: totpStep } },
    data: { totpStep },
  });
  if (!count) throw new ShokenError('wrong-code', accessMessages.failures['wrong-code'], 403);
}

/** A new secret for an authenticator app. It counts only once `confirmSecondFactor` has seen a code of it. */
export async function offerSecondFactor({ sessionId }: Actor): Promise<{ secret: string; image: string }> {
  if (!sessionId) throw forbidden();
  const secret = generateSecret();
  const { user } = await db().session.update({
    where: { id: sessionId },
    data: { offeredSecret: secret },
    include: { user: true },
  });
  if (user.totpSecret) throw forbidden();
  const svg = renderSVG(generateURI({ issuer: 'Shoken', label: user.email, secret }));
  return { secret, image: `data:image/svg+xml,${encodeURIComponent(svg)}` };
}

/** Switches the second factor on, and ends the user's other sign-ins. */
export async function confirmSecondFactor(actor: Actor, code: string): Promise<void> {
  const { userId, sessionId: id } = actor;
  const session = id ? await db().session.findUnique({ where: { id, user: { totpSecret: null } } }) : null;
  if (!session?.offeredSecret) throw forbidden();
  await spendCode(userId, session.offeredSecret, code);
  await db().$transaction([
    db().user.update({ where: { id: userId }, data: { totpSecret: session.offeredSecret } }),
    db().session.update({ where: { id }, data: { offeredSecret: null, passwordOnly: false } }),
    db().session.deleteMany({ where: { userId, id: { not: id } } }),
  ]);
  await audit(actor, { action: 'second-factor.add' });
}

export async function removeSecondFactor(actor: Actor, code: string): Promise<void> {
  const { id, email, totpSecret } = await db().user.findUniqueOrThrow({ where: { id: actor.userId } });
  if (!totpSecret || !actor.sessionId) throw forbidden();
  await throttled({ account: email }, () => spendCode(id, totpSecret, code));
  await db().user.update({
    where: { id },
    data: { totpSecret: null, sessions: { updateMany: { where: {}, data: { passwordOnly: true } } } },
  });
  await audit(actor, { action: 'second-factor.remove' });
}
