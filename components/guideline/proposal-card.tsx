'use client';

import Link from 'next/link';
import { useState } from 'react';
import { ApiButton } from '@/components/ui/action';
import { Badge, Notice } from '@/components/ui/badge';
import { Select } from '@/components/ui/field';
import { JobProgress } from '@/components/ui/job-progress';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { useGuideline, useProjectId } from '@/components/ui/project';
import { Table } from '@/components/ui/table';
import { InContext } from '@/components/ui/tagged';
import { upgradeMessages as messages } from '@/lib/i18n/guideline-upgrade';
import type { Translate } from '@/lib/i18n/locale';
import type { Mapping, Target } from '@/lib/server/guideline-upgrade/misfits';
import type { Example, Proposal } from '@/lib/server/guideline-upgrade/read-state';

type Misfit = NonNullable<Proposal['misfits']>[number];

const TONES = { added: 'success', removed: 'danger', changed: 'neutral' } as const;
const optionOf = (target: Target | null) => (target ? `${target.tag} ${target.value ?? ''}` : '');

function targetOf(option: string): Target | null {
  const [tag, value] = option.split(' ');
  return tag ? { tag, value: value || undefined } : null;
}

/** Every tag of the new version, bare and with each of its values. */
function choicesOf({ tags, attributes, pendingTag }: Proposal, t: Translate): [string, string][] {
  return tags.flatMap(({ name: tag, label, attribute }): [string, string][] => {
    const values = attributes.find(({ name }) => name === attribute?.name)?.values ?? [];
    const bare =
      tag === pendingTag
        ? t(messages.toQueue(tag))
        : attribute?.required
          ? t(messages.valueLater(tag))
          : `${tag} ${t(label)}`;
    return [
      [optionOf({ tag }), bare],
      ...values.map((value): [string, string] => [
        optionOf({ tag, value: value.name }),
        `${tag} ${t(label)} · ${t(value.label)}`,
      ]),
    ];
  });
}

function Examples({ misfit: { tag, value, examples } }: { misfit: Misfit }) {
  const base = `/projects/${useProjectId()}`;
  const attribute = useGuideline().attributeOf(tag)?.name;
  const attributes = attribute && value ? { [attribute]: value } : {};
  const [first, ...others] = examples;
  const sentence = ({ context }: Example) => <InContext {...{ context, tag, attributes }} />;
  return (
    <details>
      <summary>{first ? sentence(first) : tag}</summary>
      {others.map((example) => (
        <Link
          key={example.annotationId}
          prefetch={false}
          href={`${base}/annotate?annotation=${example.annotationId}&at=${example.start}&back=${base}/settings/guideline`}
          className="block pl-4 hover:bg-sunken"
        >
          {sentence(example)}
        </Link>
      ))}
    </details>
  );
}

/** A new version: what differs, and what each kind of span that no longer fits is to become. */
export function ProposalCard({ proposal, path }: { proposal: Proposal; path: string }) {
  const t = useT();
  const { guidelineId, version, differences, misfits, jobId } = proposal;
  const [chosen, setChosen] = useState<Mapping>({});
  const mapping = { ...Object.fromEntries((misfits ?? []).map(({ key, target }) => [key, target])), ...chosen };
  const choices = [...choicesOf(proposal, t), ['', t(messages.drop)]];
  const discard = (
    <ApiButton small method="DELETE" path={`${path}/proposal`}>
      {t(messages.discard)}
    </ApiButton>
  );
  return (
    <Card title={t(messages.draft(version))} actions={discard}>
      <div className="flex flex-wrap gap-1.5">
        {differences.map(({ change, name }) => (
          <Badge key={name} tone={TONES[change]}>
            {t(messages.changes[change](name))}
          </Badge>
        ))}
      </div>
      {!misfits && <JobProgress jobId={jobId} />}
      {misfits && (
        <Notice tone={misfits[0] ? 'warning' : 'success'}>
          {t(misfits[0] ? messages.misfitsHint : messages.allFit)}
        </Notice>
      )}
      {misfits?.[0] && (
        <Table
          head={[messages.now, messages.why, messages.spans, messages.documents, messages.becomes].map(t)}
          numeric={[2, 3]}
        >
          {misfits.map((misfit) => (
            <tr key={misfit.key} className="align-baseline">
              <td>
                <Examples misfit={misfit} />
              </td>
              <td className="whitespace-nowrap text-muted">{t(messages.reasons[misfit.reason])}</td>
              <td className="text-right">{misfit.spans}</td>
              <td className="text-right">{misfit.documents}</td>
              <td>
                <Select
                  aria-label={[misfit.tag, misfit.value, t(messages.becomes)].filter(Boolean).join(' ')}
                  className="w-60"
                  value={optionOf(mapping[misfit.key]!)}
                  onChange={({ target }) => setChosen({ ...chosen, [misfit.key]: targetOf(target.value) })}
                >
                  {choices.map(([value, label]) => (
                    <option key={value} value={value}>
                      {label}
                    </option>
                  ))}
                </Select>
              </td>
            </tr>
          ))}
        </Table>
      )}
      {misfits && (
        <div className="flex flex-wrap items-center gap-3">
          <ApiButton variant="primary" path={`${path}/upgrade`} body={{ guidelineId, mapping }}>
            {t(messages.upgrade)}
          </ApiButton>
          <p className="text-muted">{t(messages.upgradeHint)}</p>
        </div>
      )}
    </Card>
  );
}
