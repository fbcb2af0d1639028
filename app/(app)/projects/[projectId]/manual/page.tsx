import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { Manual, TagIndex } from '@/components/manual/manual';
import { Page } from '@/components/ui/page';
import { manualMessages } from '@/lib/i18n/manual';

export default async function ManualPage({ params }: ProjectPageProps) {
  const { guideline } = await pageScope(params, 'annotator');
  const t = await getT();
  return (
    <Page title={t(guideline.data.title)} hint={t(manualMessages.version(guideline.data.version))}>
      <TagIndex guideline={guideline} t={t} />
      <Manual guideline={guideline} t={t} />
    </Page>
  );
}
