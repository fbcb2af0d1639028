import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { currentActor, getT } from '@/app/context';
import { Entrance } from '@/components/access/entrance';
import { SignInForm } from '@/components/access/sign-in-form';
import { SecondFactor } from '@/components/account/second-factor';
import { ApiButton } from '@/components/ui/action';
import { accountMessages } from '@/lib/i18n/account';
import { shell } from '@/lib/i18n/shell';
import { identify } from '@/lib/server/access/identify';
import { readProvider } from '@/lib/server/access/sign-in-settings';

export default async function SignInPage({ searchParams }: { searchParams: Promise<{ error?: string }> }) {
  const [t, { error }] = await Promise.all([getT(), searchParams]);
  if (!error && (await currentActor())) redirect('/');
  if (error || !(await identify(await headers(), { enrolling: true }))) {
    return <SignInForm provider={(await readProvider())?.name} failed={error} />;
  }
  return (
    <Entrance title={t(accountMessages.secondFactorRequired)}>
      <SecondFactor on={false} />
      <ApiButton small variant="quiet" method="DELETE" path="/api/session" className="self-end">
        {t(shell.signOut)}
      </ApiButton>
    </Entrance>
  );
}
