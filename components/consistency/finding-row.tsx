'use client';

import clsx from 'clsx';
import { useEffect, useRef } from 'react';
import { ExcerptText } from '@/components/search/excerpt';
import { PlaceLink } from '@/components/search/hit-list';
import { Badge } from '@/components/ui/badge';
import { Button, Kbd } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { useGuideline } from '@/components/ui/project';
import type { Guideline } from '@/lib/core/guideline';
import { consistencyMessages as messages } from '@/lib/i18n/consistency';
import type { ListedFinding } from '@/lib/server/consistency/list-findings';
import type { Choice } from '@/lib/server/consistency/plan-fix';

interface Alternative {
  /** A capital letter or a digit. */
  key: string;
  label: string;
  choice: Choice;
}

/** The fixes other than the proposal: each value, each tag, and no span. */
export function alternatives(guideline: Guideline, t: ReturnType<typeof useT>, finding: ListedFinding): Alternative[] {
  const tag = (finding.fixed?.marks[0] ?? finding.now.marks[0])?.tag;
  const values = (tag && guideline.attributeOf(tag)?.values) || [];
  return [
    ...values.map(({ name, label }, index) => ({ key: `${index + 1}`, label: t(label), choice: { tag, value: name } })),
    ...guideline.tags.map(({ name, key, label }) => ({ key, label: t(label), choice: { tag: name } })),
    ...(finding.now.marks.length ? [{ key: '0', label: t(messages.remove), choice: { remove: true } }] : []),
  ];
}

interface Props {
  finding: ListedFinding;
  current: boolean;
  dismissed: boolean;
  onPoint: () => void;
  onFix: (choice?: Choice) => void;
  onDismiss: () => void;
}

export function FindingRow({ finding, current, dismissed, onPoint, onFix, onDismiss }: Props) {
  const t = useT();
  const guideline = useGuideline();
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (current) row.current?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  const { corpus, model } = finding.reasons;
  const reasons = [
    corpus && messages.corpus(corpus.usual, corpus.total),
    finding.cue ? messages.cue(finding.cue) : undefined,
    model === undefined ? undefined : messages.model(Math.min(99, Math.round(model * 100))),
  ];
  return (
    <li
      ref={row}
      aria-current={current || undefined}
      onClick={onPoint}
      className={clsx(
        'flex scroll-my-28 flex-col gap-1 border-l-2 px-3 py-2',
        current ? 'border-l-accent bg-accent/5' : 'border-l-transparent',
      )}
    >
      <div className="flex items-center gap-3">
        <Badge>{t(messages.kinds[finding.kind])}</Badge>
        <span className="min-w-0 flex-1 text-xs text-muted">
          {reasons.flatMap((reason) => (reason ? t(reason) : [])).join(' · ')}
        </span>
        <PlaceLink place={finding} />
        {!dismissed && (
          <Button small variant={current ? 'primary' : 'secondary'} disabled={!finding.fixed} onClick={() => onFix()}>
            {t(messages.fix)} {current && <Kbd>Enter</Kbd>}
          </Button>
        )}
        <Button small onClick={onDismiss}>
          {t(dismissed ? messages.restore : messages.dismiss)} {current && <Kbd>Space</Kbd>}
        </Button>
      </div>
      <dl className="grid grid-cols-[4rem_minmax(0,1fr)] items-baseline gap-x-2">
        <dt className="text-xs text-muted">{t(messages.now)}</dt>
        <dd>
          <ExcerptText excerpt={finding.now} />
        </dd>
        <dt className="text-xs text-muted">{t(messages.proposed)}</dt>
        <dd>{finding.fixed ? <ExcerptText excerpt={finding.fixed} /> : t(messages.noProposal)}</dd>
      </dl>
      {current && !dismissed && (
        <div className="flex flex-wrap items-center gap-x-0.5 text-xs text-muted">
          <span className="w-16">{t(messages.otherwise)}</span>
          {alternatives(guideline, t, finding).map(({ key, label, choice }) => (
            <Button key={key} small variant="quiet" onClick={() => onFix(choice)}>
              <Kbd>{key}</Kbd> {label}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}
