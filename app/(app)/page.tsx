import Link from 'next/link';
import { getT, pageActor } from '@/app/context';
import { NewProject } from '@/components/projects/new-project';
import { Badge } from '@/components/ui/badge';
import { EmptyState, Page } from '@/components/ui/page';
import { common } from '@/lib/i18n/common';
import { projectMessages } from '@/lib/i18n/projects';
import { shell } from '@/lib/i18n/shell';
import { mayCreateProjects } from '@/lib/server/projects/create-project';
import { listProjects } from '@/lib/server/projects/list-projects';

export default async function ProjectsPage() {
  const [t, actor] = await Promise.all([getT(), pageActor()]);
  const [projects, mayCreate] = await Promise.all([listProjects(actor), mayCreateProjects(actor)]);
  return (
    <Page title={t(shell.projects)} narrow>
      {projects.length > 0 && (
        <ul className="divide-y rounded-lg border bg-surface">
          {projects.map(({ id, name, role }) => (
            <li key={id}>
              <Link
                href={`/projects/${id}`}
                prefetch={false}
                className="flex items-center justify-between gap-4 px-4 py-3 hover:bg-sunken"
              >
                <span className="truncate font-medium">{name}</span>
                <Badge>{t(common.roles[role])}</Badge>
              </Link>
            </li>
          ))}
        </ul>
      )}
      {mayCreate && <NewProject />}
      {!mayCreate && !projects.length && (
        <EmptyState title={t(projectMessages.none)}>{t(projectMessages.noneHint)}</EmptyState>
      )}
    </Page>
  );
}
