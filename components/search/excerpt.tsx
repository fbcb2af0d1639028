'use client';

import { Fragment } from 'react';
import { Tagged } from '@/components/ui/tagged';
import type { Excerpt } from '@/lib/core/excerpt';
import { covers } from '@/lib/core/spans';
import { Text, type Extent } from '@/lib/core/text';

/** A sentence with its spans. The focus is highlighted wherever no span shows it by itself. */
export function ExcerptText({ excerpt: { text: value, focus, marks } }: { excerpt: Excerpt }) {
  const text = new Text(value);
  function words({ start, end }: Extent) {
    const [from, to] = [Math.max(start, focus.start), Math.min(end, focus.end)];
    if (from >= to) return text.slice(start, end);
    return (
      <>
        {text.slice(start, from)}
        <mark className="rounded-sm bg-warning/20 font-semibold text-ink">{text.slice(from, to)}</mark>
        {text.slice(to, end)}
      </>
    );
  }
  return (
    <span className="leading-7 break-words">
      {marks.map((mark, index) => (
        <Fragment key={mark.start}>
          {words({ start: marks[index - 1]?.end ?? 0, end: mark.start })}
          <Tagged tag={mark.tag} attributes={mark.attributes}>
            {covers(focus, mark) ? text.of(mark) : words(mark)}
          </Tagged>
        </Fragment>
      ))}
      {words({ start: marks.at(-1)?.end ?? 0, end: text.length })}
    </span>
  );
}
