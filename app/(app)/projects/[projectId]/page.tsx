import { redirect } from 'next/navigation';
import { pageScope, type ProjectPageProps } from '@/app/context';

const FIRST_PAGE = { annotator: 'my-work', expert: 'pending', lead: 'dashboard' };

export default async function ProjectHome({ params }: ProjectPageProps) {
  const { project, role } = await pageScope(params, 'annotator');
  redirect(`/projects/${project.id}/${FIRST_PAGE[role]}`);
}
