import type { ReactNode } from 'react';
import { Tagged } from '@/components/ui/tagged';
import { clusters, type Mark } from '@/lib/core/spans';
import type { Extent, Text } from '@/lib/core/text';
import type { Locale } from '@/lib/i18n/locale';

interface Props {
  text: Text;
  /** They may nest, as a manual's wrong examples do. */
  spans: readonly Mark[];
  /** The part of the text to show. */
  within?: Extent;
  language: Locale;
}

function draw(text: Text, extent: Extent, spans: readonly Mark[]): ReactNode[] {
  const nodes: ReactNode[] = [];
  let at = extent.start;
  for (const { items, ...cluster } of clusters(spans)) {
    const [outer, ...nested] = items.toSorted((a, b) => a.start - b.start || b.end - a.end) as [Mark, ...Mark[]];
    nodes.push(
      text.slice(at, cluster.start),
      <span key={cluster.start} className="mx-px">
        <Tagged tag={outer.tag} attributes={outer.attributes}>
          {draw(text, cluster, nested)}
        </Tagged>
      </span>,
    );
    at = cluster.end;
  }
  return [...nodes, text.slice(at, extent.end)];
}

/** Read-only text with its spans. */
export function TaggedText({ text, spans, within = { start: 0, end: text.length }, language }: Props) {
  return (
    <span lang={language} className="leading-8 whitespace-pre-wrap">
      {draw(text, within, spans)}
    </span>
  );
}
