import { notFound } from 'next/navigation';
import { getT, orNotFound, pageActor } from '@/app/context';
import { Ambiguity, Coverage, Headline, Personas, Variants } from '@/components/banks/bank-figures';
import { BankSearch } from '@/components/banks/bank-search';
import { LabelMap } from '@/components/banks/label-map';
import { Page } from '@/components/ui/page';
import { bankMessages as messages } from '@/lib/i18n/banks';
import { bankName } from '@/lib/i18n/concepts';
import { bankIdSchema, describeBank } from '@/lib/server/banks/list-banks';

const FEWEST_MAPPED = 3;

export default async function BankPage({ params }: { params: Promise<{ bankId: string }> }) {
  const [t, actor] = await Promise.all([getT(), pageActor()]);
  const id = bankIdSchema.safeParse((await params).bankId).data ?? notFound();
  const { statistics, ...bank } = await orNotFound(describeBank(actor, id, t.locale));
  const credit = (['source', 'licence'] as const).map(
    (key) => `${t(messages[key])}: ${bank[key] || t(messages.notStated)}`,
  );
  const figures = { t, statistics };
  return (
    <Page title={t(bankName(bank.name))} hint={credit.join(' · ')}>
      <Headline {...figures} />
      <BankSearch bankId={id} />
      <div className="grid gap-5 lg:grid-cols-2">
        <Variants {...figures} />
        <Coverage {...figures} />
      </div>
      {statistics.map.length >= FEWEST_MAPPED && <LabelMap points={statistics.map} />}
      <Ambiguity {...figures} />
      <Personas {...figures} />
    </Page>
  );
}
