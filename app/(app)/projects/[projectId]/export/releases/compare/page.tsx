import { notFound } from 'next/navigation';
import * as z from 'zod';
import { getT, orNotFound, pageScope, type ProjectPageProps } from '@/app/context';
import { Badge } from '@/components/ui/badge';
import { ButtonLink, TextLink } from '@/components/ui/button';
import { Pager } from '@/components/ui/navigation';
import { EmptyState, Page, Stat } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { InContext } from '@/components/ui/tagged';
import { CORRECTION } from '@/lib/core/spans';
import { common } from '@/lib/i18n/common';
import { fixed } from '@/lib/i18n/numbers';
import { releaseMessages as messages } from '@/lib/i18n/releases';
import { rowId } from '@/lib/server/http/route';
import { compareReleases } from '@/lib/server/releases/compare-releases';

const querySchema = z.object({ from: z.uuid(), to: z.uuid(), page: rowId.default(1) });
const TONES = { added: 'success', removed: 'danger', changed: 'accent' } as const;

export default async function ComparePage({ params, searchParams }: ProjectPageProps) {
  const scope = await pageScope(params, 'lead');
  const t = await getT();
  const query = querySchema.safeParse(await searchParams).data ?? notFound();
  const { from, to, counts, labels, documents, more } = await orNotFound(
    compareReleases(scope, query.from, query.to, query.page),
  );
  const base = `/projects/${scope.project.id}`;
  return (
    <Page
      title={`${from} → ${to}`}
      actions={<ButtonLink href={`${base}/export/releases`}>{t(messages.all)}</ButtonLink>}
    >
      <div className="grid grid-cols-3 gap-3">
        {(['added', 'removed', 'changed'] as const).map((change) => (
          <Stat key={change} label={t(messages.changes[change])} value={fixed(counts[change])} />
        ))}
      </div>
      {documents.length === 0 ? (
        <EmptyState title={t(messages.same)} />
      ) : (
        <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_23rem]">
          <div className="flex flex-col gap-3">
            <Table head={[t(common.document), t(messages.difference)]}>
              {documents.map(({ documentId, id, change, spans, moreSpans }) => (
                <tr key={documentId} className="align-top">
                  <td className="w-40 wrap-anywhere">
                    <TextLink href={`${base}/documents/${documentId}`}>{id}</TextLink>
                  </td>
                  <td>
                    {change !== 'changed' && <Badge tone={TONES[change]}>{t(messages.changes[change])}</Badge>}
                    {spans.map(({ context, tag, attributes, concepts = [], ...span }, index) => (
                      <div key={index}>
                        <Badge tone={TONES[span.change]}>{t(messages.spanChanges[span.change])}</Badge>{' '}
                        <InContext context={context} tag={tag} attributes={attributes} />{' '}
                        <span className="text-xs text-muted">
                          {[attributes[CORRECTION] ?? [], concepts.map(({ term }) => `→ ${term}`)].flat().join(' ')}
                        </span>
                      </div>
                    ))}
                    {moreSpans > 0 && <div className="text-muted">{t(messages.moreSpans(moreSpans))}</div>}
                  </td>
                </tr>
              ))}
            </Table>
            <Pager page={query.page} more={more} />
          </div>
          <Table head={[t(messages.label), from, to, t(messages.difference)]} numeric={[1, 2, 3]}>
            {labels.map((row) => (
              <tr key={row.label} className={row.from === row.to ? 'text-muted' : undefined}>
                <td>{row.label}</td>
                <td className="text-right">{fixed(row.from)}</td>
                <td className="text-right">{fixed(row.to)}</td>
                <td className="text-right">
                  {(row.to - row.from).toLocaleString(t.locale, { signDisplay: 'exceptZero' })}
                </td>
              </tr>
            ))}
          </Table>
        </div>
      )}
    </Page>
  );
}
