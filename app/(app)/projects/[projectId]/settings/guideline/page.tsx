import { pageScope, type ProjectPageProps } from '@/app/context';
import { GuidelineUpgrade } from '@/components/guideline/guideline-upgrade';
import { SettingsPage } from '@/components/shell/settings-page';
import { readGuidelineState } from '@/lib/server/guideline-upgrade/read-state';

export default async function GuidelinePage({ params }: ProjectPageProps) {
  const state = await readGuidelineState(await pageScope(params, 'lead'));
  return (
    <SettingsPage>
      <GuidelineUpgrade {...state} />
    </SettingsPage>
  );
}
