import { overlapping, type Mark } from '@/lib/core/spans';
import type { Extent, Text } from '@/lib/core/text';

/** How much of the document's own text, without the spans' labels, stands before a point in `root`. */
function unitsBefore(root: Element, node: Node, offset: number): number {
  const range = document.createRange();
  range.setStart(root, 0);
  range.setEnd(node, offset);
  const passed = range.cloneContents();
  for (const label of passed.querySelectorAll('[data-label]')) label.remove();
  return passed.textContent?.length ?? 0;
}

/** The words selected in `root`, which shows the whole text, or else the span that was clicked. */
export function pointedAt(root: Element, clicked: Element, text: Text, spans: readonly Mark[]): Extent | undefined {
  const pointOf = (node: Node, offset: number) => text.toPoint(unitsBefore(root, node, offset));
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (range && !range.collapsed && root.contains(range.commonAncestorContainer)) {
    const start = pointOf(range.startContainer, range.startOffset);
    const selected = text.trim({ start, end: pointOf(range.endContainer, range.endOffset) });
    if (selected.start < selected.end) return text.snap(selected);
  }
  const tagged = clicked.closest(':has(> [data-label])');
  if (!tagged) return undefined;
  const start = pointOf(tagged, 0);
  const [span] = overlapping(spans, { start, end: start + 1 });
  return span && { start: span.start, end: span.end };
}
