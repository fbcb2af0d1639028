import { signIn } from 'next-auth/react';
import { accessMessages } from '@/lib/i18n/access';
import type { Localized } from '@/lib/i18n/locale';

/** Gives the code of the failure, if there is one. */
export async function signInByPassword({
  email,
  password,
  code = '',
}: Record<string, unknown>): Promise<string | undefined> {
  const result = await signIn('credentials', { email, password, code, redirect: false, callbackUrl: '/' });
  return result?.ok ? undefined : (result?.error ?? 'unexpected');
}

/** `intent` is an invitation's secret, or `connect`. A cookie holds it during the visit to the provider. */
export function signInWithProvider(callbackUrl: string, intent = ''): Promise<unknown> {
  document.cookie = `shoken.intent=${encodeURIComponent(intent)}; path=/api/auth; max-age=${intent ? 600 : 0}; samesite=lax`;
  return signIn('oidc', { callbackUrl });
}

export function signInFailure(code: string): Localized {
  return Object.entries(accessMessages.failures).find(([known]) => known === code)?.[1] ?? accessMessages.signInFailed;
}
