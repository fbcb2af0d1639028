import { Fragment } from 'react';
import { readExample } from '@/lib/core/example';
import type { Guideline } from '@/lib/core/guideline';
import type { ManualSection } from '@/lib/core/manual-schema';
import type { Locale } from '@/lib/i18n/locale';
import { manualMessages } from '@/lib/i18n/manual';
import { TaggedText } from './tagged-text';

/** A manual section below its title: the rule, its finer points, and examples. */
export function SectionBody({
  guideline,
  section,
  locale,
}: {
  guideline: Guideline;
  section: ManualSection;
  locale: Locale;
}) {
  const { summary, points, examples } = section;
  const rows = examples.flatMap((example) =>
    (['right', 'wrong'] as const).flatMap((verdict) =>
      example[verdict] ? [{ verdict, source: example[verdict][locale] }] : [],
    ),
  );
  return (
    <div className="space-y-2">
      <p>{summary[locale]}</p>
      {points.length > 0 && (
        <ul className="text-muted list-disc space-y-1 pl-5">
          {points.map((point, index) => (
            <li key={index}>{point[locale]}</li>
          ))}
        </ul>
      )}
      {rows.length > 0 && (
        <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1">
          {rows.map(({ verdict, source }, index) => (
            <Fragment key={index}>
              <dt className={`text-xs font-semibold ${verdict === 'wrong' ? 'text-danger' : 'text-muted'}`}>
                {manualMessages[verdict][locale]}
              </dt>
              <dd>
                <TaggedText language={locale} {...readExample(guideline, source)} />
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
    </div>
  );
}
