import { getT, pageActor, type ProjectPageProps } from '@/app/context';
import { BankTable } from '@/components/banks/bank-table';
import { JppbCard } from '@/components/banks/jppb-card';
import { UploadBank } from '@/components/banks/upload-bank';
import { ApiButton } from '@/components/ui/action';
import { ButtonLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { bankMessages as messages } from '@/lib/i18n/banks';
import { common } from '@/lib/i18n/common';
import { shell } from '@/lib/i18n/shell';
import { listBanks, type BankSummary } from '@/lib/server/banks/list-banks';

export default async function BanksPage({ searchParams }: Pick<ProjectPageProps, 'searchParams'>) {
  const [t, actor, { replace }] = await Promise.all([getT(), pageActor(), searchParams]);
  const banks = await listBanks(actor, t.locale);
  const replaces = banks.find(({ id }) => id === Number(replace));
  const manage = ({ id, name, projects }: BankSummary) =>
    projects === undefined ? (
      t(common.all)
    ) : (
      <div className="flex flex-wrap items-center gap-2">
        <span className="flex-1">{projects}</span>
        <ButtonLink small href={`/banks?replace=${id}`}>
          {t(messages.replace)}
        </ButtonLink>
        <ApiButton
          small
          variant="danger"
          method="DELETE"
          path={`/api/banks/${id}`}
          confirm={t(messages.confirmRemove(name, projects))}
        >
          {t(common.remove)}
        </ApiButton>
      </div>
    );
  return (
    <Page title={t(shell.banks)} hint={t(messages.hint)}>
      <BankTable t={t} banks={banks} extra={actor.admin ? { head: t(messages.projects), cell: manage } : undefined} />
      {actor.admin && <UploadBank key={replaces?.id} replaces={replaces} />}
      {actor.admin && <JppbCard admin loaded={banks.some(({ jppb }) => jppb)} />}
    </Page>
  );
}
