'use client';

import { Badge } from '@/components/ui/badge';
import { Checkbox } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { useProjectId } from '@/components/ui/project';
import type { Mark } from '@/lib/core/spans';
import { searchMessages as messages } from '@/lib/i18n/search';
import type { Hit } from '@/lib/server/search/search-corpus';
import { ExcerptText } from './excerpt';

export const hitKey = ({ documentId, start }: Hit): string => `${documentId} ${start}`;

export function Concepts({ mark }: { mark?: Mark }) {
  const t = useT();
  const names = mark?.noneFits
    ? [t(messages.noneFits)]
    : mark?.concepts?.map(({ term, icd10 }) => (icd10 ? `${term} ${icd10}` : term));
  return names?.map((name) => (
    <span key={name} className="ml-1.5">
      <Badge>{name}</Badge>
    </span>
  ));
}

type Place = Pick<Hit, 'documentId' | 'documentName' | 'annotationId' | 'start'>;

export function placeUrl(projectId: number, { documentId, annotationId, start }: Place): string {
  const path = annotationId ? `annotate?annotation=${annotationId}&at=${start}` : `documents/${documentId}`;
  return `/projects/${projectId}/${path}`;
}

/** It opens a new tab, because no address leads back to a search. */
export function PlaceLink({ place }: { place: Place }) {
  return (
    <a className="link max-w-40 shrink-0 truncate text-xs" href={placeUrl(useProjectId(), place)} target="_blank">
      {place.documentName}
    </a>
  );
}

interface Props {
  hits: Hit[];
  ticked: ReadonlyMap<string, Hit>;
  onTick: (hits: Hit[], on: boolean) => void;
}

export function HitList({ hits, ticked, onTick }: Props) {
  const t = useT();
  return (
    <ul aria-label={t(messages.results)} className="divide-y rounded-lg border bg-surface">
      {hits.map((hit) => (
        <li key={hitKey(hit)} className="flex items-center justify-between gap-4 px-3 py-1.5">
          <Checkbox
            checked={ticked.has(hitKey(hit))}
            onChange={(event) => onTick([hit], event.target.checked)}
            label={
              <span className="min-w-0">
                <ExcerptText excerpt={hit.excerpt} />
                <Concepts mark={hit.span} />
              </span>
            }
          />
          <PlaceLink place={hit} />
        </li>
      ))}
    </ul>
  );
}
