import { signIn } from 'next-auth/react';
import { ShokenError } from '@/lib/core/errors';
import { accessMessages } from '@/lib/i18n/access';

export async function signInAndGo(form: Record<string, unknown>, path: string): Promise<void> {
  const result = await signIn('credentials', { email: form.email, password: form.password, redirect: false });
  if (!result?.ok) throw new ShokenError('signed-out', accessMessages.wrongPassword, 401);
  location.assign(path);
}
