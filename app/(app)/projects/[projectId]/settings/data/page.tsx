import { pageScope, type ProjectPageProps } from '@/app/context';
import { EraseForm } from '@/components/privacy/erase-form';
import { DeleteProject } from '@/components/projects/delete-project';
import { SettingsPage } from '@/components/shell/settings-page';

export default async function DeletionPage({ params, searchParams }: ProjectPageProps) {
  const { project } = await pageScope(params, 'lead');
  return (
    <SettingsPage>
      <EraseForm externalId={(await searchParams).erase} />
      <DeleteProject id={project.id} name={project.name} />
    </SettingsPage>
  );
}
