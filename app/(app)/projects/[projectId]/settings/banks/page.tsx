import { getT, pageActor, pageScope, type ProjectPageProps } from '@/app/context';
import { BankChoice } from '@/components/banks/bank-choice';
import { BankTable } from '@/components/banks/bank-table';
import { JppbCard } from '@/components/banks/jppb-card';
import { SettingsPage } from '@/components/shell/settings-page';
import { ButtonLink } from '@/components/ui/button';
import { Card } from '@/components/ui/page';
import { bankMessages } from '@/lib/i18n/banks';
import { listProjectBanks } from '@/lib/server/banks/project-banks';

const messages = bankMessages.choice;

export default async function ProjectBanksPage({ params }: ProjectPageProps) {
  const [t, { admin }, scope] = await Promise.all([getT(), pageActor(), pageScope(params, 'lead')]);
  const banks = await listProjectBanks(scope, t.locale);
  return (
    <SettingsPage>
      <Card
        title={t(messages.title)}
        hint={t(messages.hint)}
        actions={admin && <ButtonLink href="/banks">{t(messages.manage)}</ButtonLink>}
      >
        <BankTable t={t} banks={banks} extra={{ head: t(messages.used), cell: (bank) => <BankChoice bank={bank} /> }} />
      </Card>
      <JppbCard admin={admin} loaded={banks.some(({ jppb }) => jppb)} projectId={scope.project.id} />
    </SettingsPage>
  );
}
