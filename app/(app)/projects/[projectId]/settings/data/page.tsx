import { pageScope, type ProjectPageProps } from '@/app/context';
import { DeleteProject } from '@/components/projects/delete-project';
import { SettingsPage } from '@/components/shell/settings-page';

export default async function DeletionPage({ params }: ProjectPageProps) {
  const { project } = await pageScope(params, 'lead');
  return (
    <SettingsPage>
      <DeleteProject id={project.id} name={project.name} />
    </SettingsPage>
  );
}
