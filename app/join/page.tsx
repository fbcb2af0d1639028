import { currentActor } from '@/app/context';
import { JoinForm } from '@/components/access/join-form';
import { readProvider } from '@/lib/server/access/sign-in-settings';

export default async function JoinPage() {
  return <JoinForm signedInAs={(await currentActor())?.name} provider={(await readProvider())?.name} />;
}
