'use client';

import clsx from 'clsx';
import { Fragment, memo, useEffect, useRef, useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button, ButtonLink } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { Tagged } from '@/components/ui/tagged';
import type { Desk, Draft, Tick } from '@/lib/client/pending/desk';
import { placeContext, shifted, type Occurrence, type Planned } from '@/lib/core/rulings';
import { Text } from '@/lib/core/text';
import { deskMessages as messages } from '@/lib/i18n/pending';
import { PartTools } from './part-tools';

interface Props {
  desk: Desk;
  occurrence: Occurrence;
  lead: boolean;
  /** The part at the cursor, if the cursor is here. */
  part?: number;
  tick?: Tick;
  outcome?: Draft['outcome'];
  tag?: string;
  plan?: Planned;
}

/** The sentence, with the occurrence as the ruling would leave it. */
function Sentence({ desk, occurrence, part, tick, outcome, tag, plan, wide }: Props & { wide: boolean }) {
  const text = new Text(occurrence.excerpt);
  const parts = tick && outcome !== 'remove' && outcome !== 'keep' ? tick.parts : [occurrence];
  const whole = {
    start: Math.min(parts[0]!.start, occurrence.start),
    end: Math.max(parts.at(-1)!.end, occurrence.end),
  };
  const local = shifted(whole, -occurrence.from);
  const { before, after } = wide
    ? { before: text.slice(0, local.start), after: text.slice(local.end) }
    : placeContext(occurrence, whole);
  const words = (start: number, end: number) => text.of(shifted({ start, end }, -occurrence.from));
  return (
    <p className={clsx('leading-7 break-words', wide && 'whitespace-pre-wrap')}>
      {before}
      {parts.map(({ start, end, ...own }, index) => {
        const shown = own.tag ?? tag ?? occurrence.tag;
        const attribute = desk.guideline.attributeOf(shown)?.name;
        const chosen = 'value' in own && own.value && attribute ? { [attribute]: own.value } : undefined;
        const attributes =
          plan?.marks[index]?.attributes ?? chosen ?? (shown === occurrence.tag ? occurrence.attributes : {});
        return (
          <Fragment key={index}>
            {words(parts[index - 1]?.end ?? whole.start, start)}
            {outcome === 'remove' ? (
              <span className="underline decoration-dotted underline-offset-4">{words(start, end)}</span>
            ) : (
              <span
                className={clsx(parts.length > 1 && index === part && 'rounded-sm py-0.5 outline-2 outline-accent')}
              >
                <Tagged tag={shown} attributes={attributes}>
                  {words(start, end)}
                </Tagged>
              </span>
            )}
          </Fragment>
        );
      })}
      {words(parts.at(-1)!.end, whole.end)}
      {after}
    </p>
  );
}

export const OccurrenceRow = memo(function OccurrenceRow(props: Props) {
  const { desk, occurrence, lead, part, tick, plan } = props;
  const { externalId, question, guess, annotationId, start } = occurrence;
  const t = useT();
  const row = useRef<HTMLLIElement>(null);
  const [wide, setWide] = useState(false);
  const current = part !== undefined;
  useEffect(() => {
    if (current) row.current?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  const base = `/projects/${desk.projectId}`;
  const asksConcept = desk.guideline.tag(occurrence.tag)?.concepts;
  return (
    <li
      ref={row}
      aria-current={current || undefined}
      onClick={() => void desk.run(() => desk.goTo(occurrence))}
      className={clsx(
        'flex scroll-my-24 gap-3 border-t py-1.5 pr-3 pl-4',
        current
          ? 'shadow-[inset_3px_0_var(--color-accent)]'
          : '[contain-intrinsic-size:auto_2.6rem] [content-visibility:auto]',
        tick && 'bg-accent/5',
      )}
    >
      <input
        type="checkbox"
        className="mt-1.5 size-4 shrink-0"
        aria-label={t(messages.tickOne(placeContext(occurrence).text, externalId))}
        checked={Boolean(tick)}
        onChange={() => void desk.run(() => desk.toggle([occurrence]))}
      />
      <div className="flex min-w-0 flex-1 flex-col gap-1">
        <div className="flex items-baseline justify-between gap-3">
          <Sentence {...props} wide={wide} />
          <span className="max-w-28 shrink-0 truncate text-xs text-muted">{externalId}</span>
        </div>
        {(question || guess) && (
          <p className="flex flex-wrap items-baseline gap-x-2 text-muted">
            {question && (
              <>
                <Badge tone="warning">{t(asksConcept ? messages.asksConcept : messages.question)}</Badge>
                <span className="min-w-0 break-words whitespace-pre-line">{question}</span>
              </>
            )}
            {guess && <span className="text-xs">{t(messages.guess)}</span>}
            {guess?.map((tag, index) => (
              <Tagged key={index} tag={tag} />
            ))}
          </p>
        )}
        {plan?.refusal && <p className="text-danger">{t(plan.refusal.message)}</p>}
        {plan?.dropped[0] && <p className="text-warning">{t(messages.drops(plan.dropped.join(', ')))}</p>}
        {current && (
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 pb-1">
            {props.tag && tick && <PartTools desk={desk} tick={tick} index={part} tag={props.tag} plan={plan} />}
            <div className="-ml-2 flex">
              <Button small variant="quiet" aria-pressed={wide} onClick={() => setWide(!wide)}>
                {t(messages.moreText)}
              </Button>
              {lead && (
                <ButtonLink
                  small
                  variant="quiet"
                  href={`${base}/annotate?annotation=${annotationId}&at=${start}&back=${base}/pending`}
                >
                  {t(messages.openDocument)}
                </ButtonLink>
              )}
            </div>
          </div>
        )}
      </div>
    </li>
  );
});
