'use client';

import clsx from 'clsx';
import { useEffect, useState } from 'react';
import { PeopleOptions, type Person } from '@/components/people/options';
import { Form, useAction } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { Checkbox, Field, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { useProjectId } from '@/components/ui/project';
import { api } from '@/lib/client/api';
import { FORMAT_LOSSES, WRITE_FORMATS, type WriteFormat } from '@/lib/formats/catalog';
import { common } from '@/lib/i18n/common';
import { exportMessages as messages, leftOutMessages } from '@/lib/i18n/export';
import { formatMessages, lossMessages } from '@/lib/i18n/formats-export';
import type { ExportCounts, ExportRecord, Selection } from '@/lib/server/exports/schemas';
import { countedList, ExportHistory } from './export-history';
import { TrainingChoices, type Training } from './training-choices';

const queryOf = (values: Record<string, string | number | boolean | undefined>) =>
  new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])),
  ).toString();

/** The page cannot see a download end, so it watches the list of exports for this long. */
const WATCH_MILLISECONDS = 120_000;

function useHistory(base: string, initial: ExportRecord[]) {
  const [records, setRecords] = useState(initial);
  const [watch, setWatch] = useState<{ after?: string }>();
  useEffect(() => {
    if (!watch) return;
    const until = Date.now() + WATCH_MILLISECONDS;
    const timer = setInterval(() => {
      if (Date.now() > until) clearInterval(timer);
      api<{ exports: ExportRecord[] }>('GET', `${base}/exports`).then(
        ({ exports }) => {
          setRecords(exports);
          if (exports[0]?.summary && exports[0].id !== watch.after) clearInterval(timer);
        },
        () => {},
      );
    }, 700);
    return () => clearInterval(timer);
  }, [base, watch]);
  return { records, expectNew: () => setWatch({ after: records[0]?.id }) };
}

export function ExportForm(props: { people: Person[]; counts: ExportCounts; records: ExportRecord[] }) {
  const t = useT();
  const base = `/api/projects/${useProjectId()}`;
  const { run, failure } = useAction();
  const [format, setFormat] = useState<WriteFormat>('xml');
  const [selection, setSelection] = useState<Selection>({});
  const [counted, setCounted] = useState<Record<string, ExportCounts>>({ '': props.counts });
  const [training, setTraining] = useState<Training>({});
  const [candidates, setCandidates] = useState(false);
  const { records, expectNew } = useHistory(base, props.records);
  const counts = counted[queryOf(selection)];
  const takesCandidates = format === 'xml' || format === 'jsonl';
  const leftOut = counts && countedList(t, leftOutMessages, counts.leftOut);

  function select(change: Selection) {
    const next = { ...selection, ...change };
    const query = queryOf(next);
    setSelection(next);
    run(async () => {
      const found = await api<ExportCounts>('GET', `${base}/export/count?${query}`);
      setCounted((known) => ({ ...known, [query]: found }));
    });
  }
  function download() {
    const { split, ...labels } = training;
    const sides = split && {
      split: `${split.train},${split.validation},${split.test}`,
      seed: split.seed,
      splitBy: split.by,
    };
    const query = queryOf({ format, ...selection, ...labels, ...sides, candidates: candidates && takesCandidates });
    Object.assign(document.createElement('a'), { href: `${base}/export?${query}`, download: '' }).click();
    return Promise.resolve(expectNew());
  }

  return (
    <>
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div role="radiogroup" aria-label={t(messages.format)} className="divide-y rounded-lg border bg-surface">
          <div className="grid grid-cols-[1rem_13rem_1fr] gap-3 px-4 py-2 text-xs font-medium text-muted">
            <span className="col-span-2">{t(messages.format)}</span>
            {t(messages.cannotCarry)}
          </div>
          {WRITE_FORMATS.map((name) => (
            <label
              key={name}
              className={clsx(
                'grid cursor-pointer grid-cols-[1rem_13rem_1fr] items-center gap-3 px-4 py-2',
                name === format ? 'bg-accent/5' : 'hover:bg-sunken',
              )}
            >
              <input type="radio" name="format" checked={name === format} onChange={() => setFormat(name)} />
              <span className="font-medium">{t(formatMessages[name])}</span>
              <span className={clsx('text-xs', FORMAT_LOSSES[name].length ? 'text-muted' : 'text-success')}>
                {t(messages.list(FORMAT_LOSSES[name].map((loss) => t(lossMessages[loss])))) || t(messages.losesNothing)}
              </span>
            </label>
          ))}
        </div>
        <Card>
          <Form submit={t(common.download)} onSubmit={download}>
            <Field label={t(messages.documents)}>
              <Select onChange={(event) => select({ annotatorId: event.target.value || undefined })}>
                <option value="">{t(messages.finished)}</option>
                <optgroup label={t(messages.ownWork)}>
                  <PeopleOptions people={props.people} />
                </optgroup>
              </Select>
            </Field>
            <Checkbox label={t(messages.all)} onChange={(event) => select({ all: event.target.checked })} />
            {takesCandidates && (
              <Checkbox
                label={t(messages.candidates)}
                checked={candidates}
                onChange={(event) => setCandidates(event.target.checked)}
              />
            )}
            <TrainingChoices formats={[format]} value={training} onChange={setTraining} />
            <Notice tone={counts?.documents === 0 ? 'warning' : 'neutral'}>
              <div className="font-medium text-ink">
                {t(counts ? messages.count(counts.documents) : common.working)}
              </div>
              {leftOut && <div>{`${t(messages.leftOut)}: ${leftOut}`}</div>}
              {counts?.documents === 0 && t(messages.nothing)}
            </Notice>
            {failure}
          </Form>
        </Card>
      </div>
      <ExportHistory records={records} />
    </>
  );
}
