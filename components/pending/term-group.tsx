'use client';

import { Badge } from '@/components/ui/badge';
import { Button, Kbd } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { Tagged } from '@/components/ui/tagged';
import { keyOf } from '@/lib/client/editor/keys';
import type { Desk, DeskState } from '@/lib/client/pending/desk';
import { LETTERS } from '@/lib/client/pending/perform';
import { placeKey, USAGE_CAP, type Occurrence, type QueueTerm } from '@/lib/core/rulings';
import { deskMessages as messages } from '@/lib/i18n/pending';
import { OccurrenceRow } from './occurrence-row';
import { RulingSummary } from './ruling-summary';

interface Props {
  desk: Desk;
  state: DeskState;
  current?: Occurrence;
  group: QueueTerm;
  lead: boolean;
}

/** One term: what is known about it, then its occurrences. */
export function TermGroup({ desk, state: { ticks, draft, part }, current, group, lead }: Props) {
  const t = useT();
  const { term, text, count, passed, occurrences, elsewhere, rulings } = group;
  const ticked = occurrences.filter((occurrence) => ticks.has(placeKey(occurrence))).length;
  const run = (action: () => unknown) => () => void desk.run(action);
  return (
    <li className="min-w-0 rounded-lg border bg-surface">
      <div className="flex flex-col gap-1 px-4 py-2">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <input
            type="checkbox"
            className="size-4 shrink-0"
            aria-label={t(messages.tickTerm(text))}
            checked={ticked === count}
            ref={(input) => void (input && (input.indeterminate = ticked > 0 && ticked < count))}
            onChange={run(async () => {
              if (current?.term !== term) desk.goTo(occurrences[0]);
              await desk.toggleTerm(term);
            })}
          />
          <h2 className="max-w-md truncate text-base font-semibold">{text}</h2>
          <span className="text-muted tabular-nums">×{count}</span>
          {passed && <Badge tone="accent">{t(messages.withExpert(passed.expert))}</Badge>}
          {passed && lead && (
            <Button small variant="quiet" onClick={run(() => desk.takeBack(term))}>
              {t(messages.takeBack)}
            </Button>
          )}
          {elsewhere.length > 0 && (
            <span className="ml-auto flex flex-wrap items-baseline gap-x-2 text-xs text-muted">
              {t(messages.elsewhere)}
              {elsewhere.map((usage) => (
                <span key={usage.tag}>
                  <Tagged tag={usage.tag} /> ×{usage.count}
                  {usage.count === USAGE_CAP && '+'} {usage.concept}
                </span>
              ))}
            </span>
          )}
        </div>
        {passed?.note && <p className="pl-7 break-words whitespace-pre-line text-accent">{passed.note}</p>}
        {rulings.map((ruling, index) => (
          <div key={index} className="flex flex-wrap items-baseline gap-x-2 pl-7">
            <span className="text-xs text-muted">{t(messages.earlier)}</span>
            <RulingSummary ruling={ruling} />
            {ruling.outcome && (
              <Button small onClick={run(() => desk.reuse(term, ruling))}>
                {t(messages.reuse)}{' '}
                {!index && current?.term === term && <Kbd>{keyOf(desk.guideline, LETTERS.reuse)}</Kbd>}
              </Button>
            )}
          </div>
        ))}
      </div>
      <ul>
        {occurrences.map((occurrence) => {
          const tick = ticks.get(placeKey(occurrence));
          const ruling = tick && { tick, outcome: draft.outcome, tag: draft.tag, plan: desk.planOf(tick) };
          return (
            <OccurrenceRow
              key={placeKey(occurrence)}
              {...{ desk, occurrence, lead, ...ruling }}
              part={occurrence === current ? part : undefined}
            />
          );
        })}
      </ul>
      {occurrences.length < count && (
        <div className="border-t py-1 pl-9">
          <Button small variant="quiet" onClick={run(() => desk.expand(term))}>
            {t(messages.showAll(count - occurrences.length))}
          </Button>
        </div>
      )}
    </li>
  );
}
