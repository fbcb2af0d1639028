'use client';

import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { InContext } from '@/components/ui/tagged';
import { conceptMessages as messages } from '@/lib/i18n/concepts';
import type { Occurrence } from '@/lib/server/concepts/unlinked';

interface Props {
  occurrences: readonly Occurrence[];
  ticked: readonly Occurrence[];
  onTick: (ticked: Occurrence[]) => void;
}

/** The commonest site first. */
export function bySite(occurrences: readonly Occurrence[]) {
  return [...new Set(occurrences.map(({ site }) => site))]
    .map((site) => ({ site, members: occurrences.filter((occurrence) => occurrence.site === site) }))
    .sort((a, b) => b.members.length - a.members.length);
}

/** Sentences under their sites. */
export function OccurrenceList({ occurrences, ticked, onTick }: Props) {
  const t = useT();
  const sites = bySite(occurrences);
  const tick = (some: readonly Occurrence[], on: boolean) =>
    onTick(occurrences.filter((occurrence) => (some.includes(occurrence) ? on : ticked.includes(occurrence))));
  return sites.map(({ site, members }) => (
    <section key={site} className="flex flex-col gap-1 border-t pt-2">
      <div className="flex min-h-7 items-center justify-between gap-2 font-medium">
        <Checkbox
          label={
            <>
              {t(site ? messages.site(site) : messages.noSite)} <Badge>{members.length}</Badge>
            </>
          }
          checked={members.every((occurrence) => ticked.includes(occurrence))}
          onChange={(event) => tick(members, event.target.checked)}
        />
        {sites.length > 1 && (
          <Button small variant="quiet" onClick={() => onTick(members)}>
            {t(messages.only)}
          </Button>
        )}
      </div>
      <ul className="pl-6">
        {members.map((occurrence) => (
          <li key={`${occurrence.annotationId} ${occurrence.spanId}`}>
            <Checkbox
              checked={ticked.includes(occurrence)}
              onChange={(event) => tick([occurrence], event.target.checked)}
              label={
                <span className="min-w-0 break-words">
                  <InContext context={occurrence.context} tag={occurrence.tag} attributes={occurrence.attributes} />{' '}
                  <span className="text-xs text-muted">{occurrence.documentName}</span>
                  {occurrence.question && <span className="block text-xs text-warning">{occurrence.question}</span>}
                </span>
              }
            />
          </li>
        ))}
      </ul>
    </section>
  ));
}
