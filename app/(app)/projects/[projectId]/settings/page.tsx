import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { SettingsForm } from '@/components/projects/settings-form';
import { SettingsPage } from '@/components/shell/settings-page';
import { JobProgress } from '@/components/ui/job-progress';
import { Card } from '@/components/ui/page';
import { settingsMessages as m } from '@/lib/i18n/settings';
import { settingsSchema, unfinishedUpdate } from '@/lib/server/projects/settings';

export default async function WorkflowPage({ params }: ProjectPageProps) {
  const [t, scope] = await Promise.all([getT(), pageScope(params, 'lead')]);
  const jobId = await unfinishedUpdate(scope);
  return (
    <SettingsPage>
      <Card>
        <SettingsForm settings={settingsSchema.parse(scope.project)} />
      </Card>
      {jobId && (
        <Card title={t(m.updating)} hint={t(m.updatingHint)}>
          <JobProgress key={jobId} jobId={jobId} />
        </Card>
      )}
    </SettingsPage>
  );
}
