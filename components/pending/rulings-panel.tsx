'use client';

import clsx from 'clsx';
import { useAnswer } from '@/components/ui/use-answer';
import { Button } from '@/components/ui/button';
import { Failure } from '@/components/ui/failure';
import { useT } from '@/components/ui/locale';
import { useGuideline } from '@/components/ui/project';
import { api } from '@/lib/client/api';
import type { RulingMatch } from '@/lib/core/rulings';
import { overlaps, type Mark } from '@/lib/core/spans';
import type { Extent } from '@/lib/core/text';
import { addendumMessages as messages } from '@/lib/i18n/addendum';
import { RulingSummary } from './ruling-summary';

interface Props {
  projectId: number;
  annotationId: string;
  /** The selection or the current span. A ruling on it comes first. */
  at?: Extent;
  onGoTo?: (extent: Extent) => void;
  onApply?: (extent: Extent, ruling: Pick<Mark, 'tag' | 'concepts'>) => void;
}

/** The rulings on words of the open document, so that no question is asked twice. */
export function RulingsPanel({ projectId, annotationId, at, onGoTo, onApply }: Props) {
  const t = useT();
  const guideline = useGuideline();
  const path = `/api/projects/${projectId}/annotations/${annotationId}/rulings`;
  const asked = useAnswer(path, () => api<{ matches: RulingMatch[] }>('GET', path));
  const matches = (asked.answer?.matches ?? []).map((match) => ({
    ...match,
    here: at && match.extents.find((extent) => overlaps(extent, at)),
  }));
  if (!matches.length) return <Failure {...asked} />;
  return (
    <section aria-label={t(messages.inDocument)} className="flex flex-col gap-1">
      <h2 className="text-xs font-medium text-muted">{t(messages.inDocument)}</h2>
      <ul className="flex max-h-44 flex-col gap-0.5 overflow-y-auto">
        {matches
          .sort((a, b) => Number(!a.here) - Number(!b.here))
          .map(({ ruling, text, extents, here }, index) => {
            const next = extents.find(({ start }) => start >= (here?.end ?? 0)) ?? extents[0]!;
            const { tag, concepts, pieces } = ruling;
            return (
              <li
                key={index}
                className={clsx('flex flex-wrap items-baseline gap-x-2 rounded-md px-2 py-1', here && 'bg-accent/10')}
              >
                <button type="button" className="link text-left" onClick={() => onGoTo?.(next)}>
                  {text}
                  {extents.length > 1 && ` ×${extents.length}`}
                </button>
                <RulingSummary ruling={ruling} />
                {onApply && tag && guideline.tag(tag) && !pieces && (
                  <Button small className="ml-auto" onClick={() => onApply(here ?? next, { tag, concepts })}>
                    {t(messages.apply)}
                  </Button>
                )}
              </li>
            );
          })}
      </ul>
    </section>
  );
}
