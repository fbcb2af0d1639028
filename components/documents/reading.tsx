'use client';

import { useT } from '@/components/ui/locale';
import { isLinked } from '@/lib/core/merge';
import { contextOf } from '@/lib/core/sentences';
import { CORRECTION, type Mark } from '@/lib/core/spans';
import type { Extent, Text } from '@/lib/core/text';
import { differenceMessages as m } from '@/lib/i18n/review';
import { AnnotatedText } from './annotated-text';

interface Props {
  text: Text;
  /** Readings of one place line up, since each is cut to the same sentence. */
  place: Extent;
  spans: readonly Mark[];
  reach?: number;
}

/** One way to tag a place, in its sentence, with what a span's label does not show. */
export function Reading({ text, place, spans, reach }: Props) {
  const t = useT();
  const { before, after } = contextOf(text, place, reach);
  const within = { start: place.start - [...before].length, end: place.end + [...after].length };
  const notes = spans.flatMap((span) => {
    const spelling = span.attributes[CORRECTION];
    const concepts = span.concepts?.map(({ term, icd10 }) => [term, icd10].filter(Boolean).join(' ')).join(' / ');
    const linked = isLinked(span) ? `${text.of(span)} → ${concepts || t(m.noneFits)}` : [];
    return [linked, spelling ? t(m.spelling(spelling)) : []].flat();
  });
  return (
    <span className="block min-w-0">
      <AnnotatedText text={text.value} spans={spans} within={within} />
      {notes.length > 0 && <span className="block text-xs wrap-anywhere text-muted">{notes.join(' · ')}</span>}
    </span>
  );
}
