import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { Manual, TagIndex } from '@/components/manual/manual';
import { Addendum } from '@/components/pending/addendum';
import { Page } from '@/components/ui/page';
import { manualMessages } from '@/lib/i18n/manual';

export default async function ManualPage({ params }: ProjectPageProps) {
  const scope = await pageScope(params, 'annotator');
  const { guideline } = scope;
  const t = await getT();
  return (
    <Page title={t(guideline.data.title)} hint={t(manualMessages.version(guideline.data.version))}>
      <TagIndex guideline={guideline} t={t} />
      <Addendum scope={scope} />
      <Manual guideline={guideline} t={t} />
    </Page>
  );
}
