'use client';

import { useRef, useState } from 'react';
import type { Person } from '@/components/people/options';
import { Button, TextLink } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { useProjectId } from '@/components/ui/project';
import { Table } from '@/components/ui/table';
import { common } from '@/lib/i18n/common';
import { documentMessages as m } from '@/lib/i18n/documents';
import { fixed } from '@/lib/i18n/numbers';
import type { DocumentFilter } from '@/lib/server/documents/filter-documents';
import type { DocumentRow } from '@/lib/server/documents/list-documents';
import { ActionForm, ActionOutcome, type ActionDefaults, type Outcome } from './action-form';
import { DocumentBadges, WorkBadge } from './status-badges';

/** A gold document has been to everyone. */
const WORK_SHOWN = 4;

interface Props {
  rows: DocumentRow[];
  total: number;
  filter: DocumentFilter;
  people: Person[];
  defaults: ActionDefaults;
}

function Work({ work }: Pick<DocumentRow, 'work'>) {
  return (
    <div className="flex flex-wrap gap-x-3 gap-y-1 text-xs wrap-anywhere">
      {work.slice(0, WORK_SHOWN).map(({ owner, status, skipReason }, index) => (
        <span key={index}>
          {owner} <WorkBadge status={status} /> <span className="text-muted">{skipReason}</span>
        </span>
      ))}
      {work.length > WORK_SHOWN && <span className="text-muted">+{work.length - WORK_SHOWN}</span>}
    </div>
  );
}

/** The selection outlasts a change of page. Shift extends it. */
export function DocumentTable({ rows, total, filter, people, defaults }: Props) {
  const t = useT();
  const projectId = useProjectId();
  const [ticked, setTicked] = useState<number[] | 'all'>([]);
  const [outcome, setOutcome] = useState<Outcome>();
  const anchor = useRef(0);
  const ids = rows.map(({ id }) => id);
  const isTicked = (id: number) => ticked === 'all' || ticked.includes(id);
  const count = ticked === 'all' ? total : ticked.length;
  function tick(some: number[], on: boolean) {
    const others = (ticked === 'all' ? ids : ticked).filter((id) => !some.includes(id));
    setTicked(on ? [...others, ...some] : others);
  }
  const tickPage = (
    <input
      type="checkbox"
      className="block size-4"
      aria-label={t(m.tickPage)}
      checked={ids.every(isTicked)}
      onChange={(event) => tick(ids, event.target.checked)}
    />
  );
  const head = [m.id, m.kind, common.status, m.work, m.annotators, m.priority, m.length].map((label) => t(label));
  return (
    <>
      {outcome && <ActionOutcome outcome={outcome} onChange={setOutcome} />}
      {rows.length > 0 && (
        <Table head={[tickPage, ...head]} numeric={[5, 6, 7]}>
          {rows.map(({ work, ...row }, index) => (
            <tr key={row.id} className={isTicked(row.id) ? 'bg-accent/5' : undefined}>
              <td className="w-0">
                <input
                  type="checkbox"
                  className="block size-4"
                  aria-label={row.externalId}
                  checked={isTicked(row.id)}
                  onChange={({ nativeEvent, target }) => {
                    const from = (nativeEvent as MouseEvent).shiftKey ? anchor.current : index;
                    tick(ids.slice(Math.min(from, index), Math.max(from, index) + 1), target.checked);
                    anchor.current = index;
                  }}
                />
              </td>
              <td className="max-w-64 truncate">
                <TextLink href={`/projects/${projectId}/documents/${row.id}`}>{row.externalId}</TextLink>
              </td>
              <td className="max-w-40 truncate text-muted">{row.kind && t(m.kindName(row.kind))}</td>
              <td>
                <DocumentBadges {...row} />
              </td>
              <td>
                <Work work={work} />
              </td>
              <td className="text-right whitespace-nowrap">
                {row.purpose === 'work' && row.needed + row.claimed > 0 && `${row.claimed} / ${row.needed}`}
              </td>
              <td className="text-right">{row.priority || ''}</td>
              <td className="text-right text-muted">{fixed(row.length)}</td>
            </tr>
          ))}
        </Table>
      )}
      {count > 0 && (
        <div className="sticky bottom-3 flex flex-col gap-2 rounded-lg border bg-surface p-3 shadow-lg">
          <div className="flex items-center gap-2">
            <span className="font-medium">{t(m.ticked(count))}</span>
            {count < total && (
              <Button small onClick={() => setTicked('all')}>
                {t(m.tickAll(total))}
              </Button>
            )}
            <Button small variant="quiet" className="ml-auto" onClick={() => setTicked([])}>
              {t(common.cancel)}
            </Button>
          </div>
          <ActionForm
            documents={ticked === 'all' ? filter : ticked}
            people={people}
            defaults={defaults}
            onDone={(done) => {
              setOutcome(done);
              setTicked([]);
              scrollTo(0, 0);
            }}
          />
        </div>
      )}
    </>
  );
}
