import { ShokenError } from '@/lib/core/errors';
import { accessMessages } from '@/lib/i18n/access';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { forbidden } from '../failures';
import type { Actor } from './actor';
import { redeemLink } from './links';
import { startSession } from './sessions';

/** What an OpenID Connect provider has vouched for. */
export interface Claims {
  issuer: string;
  subject: string;
  name?: string;
  email?: string;
}

/** What the person set out to do before leaving for the provider, if more than to sign in. */
export interface Intent {
  /** Add the identity to this signed-in account. */
  connect?: Actor;
  /** Accept the invitation with this secret. */
  invitation?: string;
}

/** Gives the id of a new session. An identity that is neither known nor invited gets no account. */
export async function signInByIdentity(
  { issuer, subject, name, email }: Claims,
  { connect, invitation }: Intent,
  address?: string,
): Promise<string> {
  const refuse = (code: 'unknown-identity' | 'identity-taken') =>
    new ShokenError(code, accessMessages.failures[code], 403);
  const known = await db().identity.findUnique({
    where: { issuer_subject: { issuer, subject } },
    include: { user: true },
  });
  if (known?.user.disabledAt) throw refuse('unknown-identity');
  let userId = known?.userId;
  if (connect) {
    // An identity signs in with all of its user's rights, which a token may lack.
    if (connect.token) throw forbidden();
    if (userId && userId !== connect.userId) throw refuse('identity-taken');
    userId = connect.userId;
    await db().identity.createMany({ data: { issuer, subject, userId }, skipDuplicates: true });
    await audit(connect, { action: 'identity.add' });
  } else if (invitation) {
    ({ userId } = await redeemLink(invitation, { name: name ?? email, email }, known ?? undefined, {
      issuer,
      subject,
    }));
  }
  if (!userId) throw refuse('unknown-identity');
  return startSession(userId, { address });
}
