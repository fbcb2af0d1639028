'use client';

import { signInWithProvider } from '@/components/access/sign-in';
import { Form } from '@/components/ui/action';

export function ConnectProvider({ label }: { label: string }) {
  return <Form submit={label} variant="secondary" onSubmit={() => signInWithProvider('/account', 'connect')} />;
}
