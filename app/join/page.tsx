import { currentActor } from '@/app/context';
import { JoinForm } from '@/components/access/join-form';

export default async function JoinPage() {
  return <JoinForm signedInAs={(await currentActor())?.name} />;
}
