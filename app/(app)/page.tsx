import Link from 'next/link';
import { getT, pageActor } from '@/app/context';
import { NewProject } from '@/components/projects/new-project';
import { ApiButton } from '@/components/ui/action';
import { Badge } from '@/components/ui/badge';
import { EmptyState, Page } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { common } from '@/lib/i18n/common';
import { deletionMessages } from '@/lib/i18n/deletion';
import { projectMessages } from '@/lib/i18n/projects';
import { shell } from '@/lib/i18n/shell';
import { mayCreateProjects } from '@/lib/server/projects/create-project';
import { listDeletedProjects } from '@/lib/server/projects/delete-project';
import { listProjects } from '@/lib/server/projects/list-projects';

export default async function ProjectsPage() {
  const [t, actor] = await Promise.all([getT(), pageActor()]);
  const [projects, mayCreate] = await Promise.all([listProjects(actor), mayCreateProjects(actor)]);
  const deleted = await listDeletedProjects(actor);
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
      {deleted.length > 0 && (
        <Table head={[t(deletionMessages.deleted), t(deletionMessages.until), '']}>
          {deleted.map(({ id, name, until }) => (
            <tr key={id}>
              <td>{name}</td>
              <td>
                <Time at={until} />
              </td>
              <td className="text-right">
                <ApiButton small path={`/api/deleted-projects/${id}/restore`}>
                  {t(deletionMessages.restore)}
                </ApiButton>
              </td>
            </tr>
          ))}
        </Table>
      )}
    </Page>
  );
}
