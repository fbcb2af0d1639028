import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { Importer } from '@/components/import/importer';
import { TextLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { formatMessages } from '@/lib/i18n/formats-export';
import { importMessages as messages } from '@/lib/i18n/import';
import { fixed } from '@/lib/i18n/numbers';
import { listImports } from '@/lib/server/imports/read-imports';
import { runningJob } from '@/lib/server/imports/start-import';
import { listMembers } from '@/lib/server/people/members';

export default async function ImportPage({ params }: ProjectPageProps) {
  const scope = await pageScope(params, 'lead');
  const t = await getT();
  const [imports, members, jobId] = await Promise.all([
    listImports(scope),
    listMembers(scope),
    runningJob(scope, 'import'),
  ]);
  const people = members.filter(({ disabled }) => !disabled).reverse();
  const { when, by, format, as, counts, noticeCount } = messages;
  return (
    <Page title={t(messages.title)} hint={t(messages.hint)}>
      <Importer people={people} jobId={jobId}>
        {imports.length > 0 && (
          <section className="flex flex-col gap-2">
            <h2 className="font-semibold">{t(messages.history)}</h2>
            <Table head={[when, by, format, as, counts.added, counts.spans, noticeCount].map(t)} numeric={[4, 5, 6]}>
              {imports.map((record) => (
                <tr key={record.id}>
                  <td>
                    <TextLink href={`/projects/${scope.project.id}/import/${record.id}`}>
                      <Time at={record.createdAt} />
                    </TextLink>
                  </td>
                  <td>{record.by ?? t(messages.commandLine)}</td>
                  <td>{record.formats.map((name) => t(formatMessages[name])).join(', ')}</td>
                  <td>{t(messages.roles[record.as])}</td>
                  {[record.added, record.spans, Object.values(record.notices).reduce((a, b) => a + b, 0)].map(
                    (count, index) => (
                      <td key={index} className="text-right">
                        {fixed(count)}
                      </td>
                    ),
                  )}
                </tr>
              ))}
            </Table>
          </section>
        )}
      </Importer>
    </Page>
  );
}
