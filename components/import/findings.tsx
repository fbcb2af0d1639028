'use client';

import { AnnotatedText } from '@/components/documents/annotated-text';
import { Badge } from '@/components/ui/badge';
import { useT } from '@/components/ui/locale';
import { Card, Stat } from '@/components/ui/page';
import { describePosition, type Notice } from '@/lib/formats/notice';
import { withoutFlags } from '@/lib/i18n/formats';
import { importMessages as messages } from '@/lib/i18n/import';
import { fixed } from '@/lib/i18n/numbers';
import type { ImportPreview } from '@/lib/server/imports/preview-import';
import type { ImportCounts } from '@/lib/server/imports/schemas';

const TONES = { repaired: 'accent', 'left-out': 'danger', warning: 'warning' } as const;

export function NoticeKind({ kind }: Pick<Notice, 'kind'>) {
  return <Badge tone={TONES[kind]}>{useT()(messages.kinds[kind])}</Badge>;
}

export function Counts({ counts }: { counts: ImportCounts }) {
  const t = useT();
  const names = Object.keys(messages.counts) as (keyof ImportCounts)[];
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-3">
      {names
        .filter((name) => counts[name] || (name !== 'annotated' && name !== 'leftOut'))
        .map((name) => (
          <Stat key={name} label={t(messages.counts[name])} value={fixed(counts[name])} />
        ))}
    </div>
  );
}

export function NoticeGroups({ notices }: Pick<ImportPreview, 'notices'>) {
  const t = useT();
  if (!notices.length) return null;
  return (
    <Card title={t(messages.notices)}>
      {notices.map(({ code, kind, count, examples }) => (
        <details key={code}>
          <summary className="cursor-pointer">
            <NoticeKind kind={kind} /> {withoutFlags(t(examples[0]!.message))}{' '}
            <span className="whitespace-nowrap text-muted">{t(messages.times(count))}</span>
          </summary>
          <ul className="mt-2 ml-4 flex flex-col gap-1 text-xs wrap-anywhere">
            {examples.map(({ position, message }, index) => (
              <li key={index}>
                <span className="text-muted">{describePosition(position)}</span> {withoutFlags(t(message))}
              </li>
            ))}
            {count > examples.length && <li className="text-muted">{t(messages.listedLater)}</li>}
          </ul>
        </details>
      ))}
    </Card>
  );
}

export function Sample({ sample }: Pick<ImportPreview, 'sample'>) {
  const t = useT();
  if (!sample.length) return null;
  return (
    <Card title={t(messages.sample)}>
      {sample.map(({ id, title, kind, group, text, spans }, index) => (
        <article key={index} className="border-t pt-3">
          <h3 className="text-xs wrap-anywhere text-muted">{[id, title, kind, group].filter(Boolean).join(' · ')}</h3>
          <div className="mt-1 leading-8 whitespace-pre-wrap">
            <AnnotatedText text={text} spans={spans} />
          </div>
        </article>
      ))}
    </Card>
  );
}
