import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { Adjudicator } from '@/components/adjudication/adjudicator';
import { Page } from '@/components/ui/page';
import { adjudicationMessages } from '@/lib/i18n/adjudication';
import { shell } from '@/lib/i18n/shell';
import { readDisputes } from '@/lib/server/adjudication/read-disputes';
import { rowId } from '@/lib/server/http/route';

export default async function AdjudicatePage({ params, searchParams }: ProjectPageProps) {
  const [t, scope] = await Promise.all([getT(), pageScope(params, 'lead')]);
  const first = await readDisputes(scope, rowId.safeParse((await searchParams).document).data);
  return (
    <Page title={t(shell.pages.adjudicate)} hint={t(adjudicationMessages.hint)}>
      <Adjudicator first={first} />
    </Page>
  );
}
