'use client';

import { useT } from '@/components/ui/locale';
import { Tagged } from '@/components/ui/tagged';
import { MOST_CHANGES, type Plan } from '@/lib/client/search';
import { Text } from '@/lib/core/text';
import { searchMessages as messages } from '@/lib/i18n/search';
import { ExcerptText } from './excerpt';
import { Concepts, hitKey } from './hit-list';

/** The first changes of an edit, and what it leaves alone and why. */
export function PlanView({ plan: { targets, examples, refusals, capped } }: { plan: Plan }) {
  const t = useT();
  const documents = new Set(targets.map(({ documentId }) => documentId)).size;
  return (
    <div className="flex flex-col gap-2 border-t pt-3">
      <p role="status" className="font-medium">
        {t(messages.willChange(targets.length, documents))} {capped && t(messages.capped(MOST_CHANGES))}{' '}
        {examples.length < targets.length && (
          <span className="font-normal text-muted">{t(messages.firstFew(examples.length))}</span>
        )}
      </p>
      <ul tabIndex={0} aria-label={t(messages.preview)} className="max-h-56 divide-y overflow-y-auto empty:hidden">
        {examples.map(({ hit, span }) => (
          <li key={hitKey(hit)} className="grid grid-cols-[3fr_auto_2fr] items-center gap-3 py-1">
            <span className="min-w-0">
              <ExcerptText excerpt={hit.excerpt} />
              <Concepts mark={hit.span} />
            </span>
            <span className="text-muted">→</span>
            {span ? (
              <span className="min-w-0 leading-7">
                <Tagged tag={span.tag} attributes={span.attributes}>
                  {new Text(hit.excerpt.text).of(hit.excerpt.focus)}
                </Tagged>
                <Concepts mark={span} />
              </span>
            ) : (
              <span className="text-muted">{t(messages.removed)}</span>
            )}
          </li>
        ))}
      </ul>
      {refusals.map(({ message, count, examples }) => (
        <details key={message.en}>
          <summary className="cursor-pointer text-warning">
            {t(messages.leftAlone(count))}
            {t(message)}
          </summary>
          <ul className="pl-4">
            {examples.map((hit) => (
              <li key={hitKey(hit)}>
                <ExcerptText excerpt={hit.excerpt} />
              </li>
            ))}
          </ul>
        </details>
      ))}
    </div>
  );
}
