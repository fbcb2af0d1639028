'use client';

import { Fragment, useMemo } from 'react';
import { TaggedText } from '@/components/manual/tagged-text';
import { clusters, overlapping, type Mark } from '@/lib/core/spans';
import { isJapanese, Text, type Extent } from '@/lib/core/text';

interface Props {
  text: string;
  /** In order, and not overlapping. */
  spans: readonly Mark[];
  /** The part to show. It grows to hold the spans at its edges. */
  within?: Extent;
  /** Places to point out. */
  marked?: readonly Extent[];
}

/** A document's text with its spans, read-only. */
export function AnnotatedText({ text: value, spans, within, marked = [] }: Props) {
  const text = useMemo(() => new Text(value), [value]);
  const language = useMemo(() => (isJapanese(value) ? 'ja' : 'en'), [value]);
  const grown = (extent: Extent): Extent => clusters([extent, ...overlapping(spans, extent)])[0]!;
  const whole = grown(within ?? { start: 0, end: text.length });
  const marks = overlapping(clusters(marked.map(grown)), whole);
  const piece = (extent: Extent) =>
    extent.start < extent.end && (
      <TaggedText text={text} spans={overlapping(spans, extent)} within={extent} language={language} />
    );
  return (
    <span className="wrap-anywhere">
      {marks.map((mark, index) => (
        <Fragment key={mark.start}>
          {piece({ start: marks[index - 1]?.end ?? whole.start, end: mark.start })}
          <mark className="mx-1 rounded-sm px-0.5 bg-warning/10 box-decoration-clone py-1 text-ink outline-2 outline-warning/60">
            {piece(mark)}
          </mark>
        </Fragment>
      ))}
      {piece({ start: marks.at(-1)?.end ?? whole.start, end: whole.end })}
    </span>
  );
}
