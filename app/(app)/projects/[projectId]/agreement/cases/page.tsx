import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { headingOf } from '@/components/quality/confusion-matrix';
import { ButtonLink, TextLink } from '@/components/ui/button';
import { EmptyState, Page } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Tagged } from '@/components/ui/tagged';
import { common } from '@/lib/i18n/common';
import { qualityMessages } from '@/lib/i18n/quality';
import { shell } from '@/lib/i18n/shell';
import { listCases } from '@/lib/server/quality/cases';
import { namesOf } from '@/lib/server/quality/progress';

export default async function CasesPage({ params, searchParams }: ProjectPageProps) {
  const [t, scope] = await Promise.all([getT(), pageScope(params, 'lead')]);
  const cell = String((await searchParams).cell);
  const [cases, names] = await Promise.all([listCases(scope, cell), namesOf(scope)]);
  const { agreement: m, annotator } = qualityMessages;
  const base = `/projects/${scope.project.id}`;
  const [compared, ...pair] = cell.split(' ');
  const attribute = scope.guideline.data.attributes.find(({ name }) => name === compared);
  const title = pair.map((name) => headingOf(t, name, attribute)).join(' × ');
  return (
    <Page
      title={t(m.cases(title))}
      hint={t(m.casesHint)}
      actions={<ButtonLink href={`${base}/agreement`}>{t(shell.pages.agreement)}</ButtonLink>}
    >
      {cases.length ? (
        <Table head={[t(common.document), t(m.sentence), `${t(annotator)} 1`, `${t(annotator)} 2`]}>
          {cases.map(({ documentId, externalId, context, sides }, index) => (
            <tr key={index}>
              <td>
                <TextLink href={`${base}/documents/${documentId}`}>{externalId}</TextLink>
              </td>
              <td>
                {context.before}
                <strong className="underline underline-offset-4">{context.text}</strong>
                {context.after}
              </td>
              {sides.map(({ userId, marks }) => (
                <td key={userId} className="leading-7">
                  <div className="text-xs text-muted">{names[userId]}</div>
                  {marks.length
                    ? marks.map(({ start, tag, attributes, words }) => (
                        <Tagged key={start} tag={tag} attributes={attributes}>
                          {words}
                        </Tagged>
                      ))
                    : t(m.nothing)}
                </td>
              ))}
            </tr>
          ))}
        </Table>
      ) : (
        <EmptyState title={t(m.noCases)} />
      )}
    </Page>
  );
}
