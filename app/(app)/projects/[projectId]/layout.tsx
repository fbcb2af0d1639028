import type { ReactNode } from 'react';
import { pageScope, type ProjectPageProps } from '@/app/context';
import { ProjectMenu } from '@/components/shell/project-menu';
import { GuidelineProvider } from '@/components/ui/project';

export default async function ProjectLayout({
  params,
  children,
}: Pick<ProjectPageProps, 'params'> & { children: ReactNode }) {
  const { project, role, guideline } = await pageScope(params, 'annotator');
  return (
    <GuidelineProvider data={guideline.data}>
      <div className="flex min-h-[calc(100dvh-2.75rem)]">
        <ProjectMenu projectId={project.id} name={project.name} role={role} />
        <div className="min-w-0 flex-1">{children}</div>
      </div>
    </GuidelineProvider>
  );
}
