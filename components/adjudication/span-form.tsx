'use client';

import { useEffect, useRef, useState } from 'react';
import { Reading } from '@/components/documents/reading';
import { Button, Kbd } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { useGuideline } from '@/components/ui/project';
import { useHotkeys } from '@/components/ui/use-hotkeys';
import { stepFrom, type Direction } from '@/lib/client/editor/motion';
import { pieceOf } from '@/lib/core/cut';
import { relabel } from '@/lib/core/place';
import type { Span } from '@/lib/core/spans';
import type { Extent, Text } from '@/lib/core/text';
import { adjudicationMessages as m } from '@/lib/i18n/adjudication';
import { common } from '@/lib/i18n/common';

interface Props {
  text: Text;
  dispute: Extent;
  initial: Span;
  busy: boolean;
  onDecide: (span: Span) => void;
  onCancel: () => void;
}

const EDGE_KEYS = [
  { code: 'Shift+Comma', shown: 'Shift+,', edge: 'start', direction: -1 },
  { code: 'Shift+Period', shown: 'Shift+.', edge: 'start', direction: 1 },
  { code: 'Comma', shown: ',', edge: 'end', direction: -1 },
  { code: 'Period', shown: '.', edge: 'end', direction: 1 },
] as const;

/** One span that no annotator drew, made with the editor's own keys. */
export function SpanForm({ text, dispute, initial, busy, onDecide, onCancel }: Props) {
  const t = useT();
  const guideline = useGuideline();
  const [span, setSpan] = useState(initial);
  const form = useRef<HTMLDivElement>(null);
  // Otherwise Enter would follow whichever link was clicked last.
  useEffect(() => form.current?.focus({ preventScroll: true }), []);
  const attribute = guideline.attributeOf(span.tag);
  const setTag = (tag: string) => setSpan(relabel(guideline, text, span, { tag }));
  const setValue = (value: string) =>
    setSpan(relabel(guideline, text, span, { tag: span.tag, attributes: { [attribute!.name]: value } }));
  function clearValue() {
    const { [attribute!.name]: cleared, ...attributes } = span.attributes;
    setSpan({ ...span, attributes });
  }
  function moveEdge(edge: keyof Extent, direction: Direction) {
    const moved = { start: span.start, end: span.end, [edge]: stepFrom(text, span[edge], direction, 'grapheme') };
    if (moved.start < moved.end) setSpan(pieceOf(guideline, text, span, moved));
  }

  const tags = guideline.tags.map(({ name, key, label }) => ({
    code: `Key${key}`,
    shown: key,
    label: t(label),
    pressed: name === span.tag,
    act: () => setTag(name),
  }));
  const value = guideline.valueOf(span);
  const values = (attribute?.values ?? []).map(({ name, label }, index) => ({
    code: `Digit${index + 1}`,
    shown: `${index + 1}`,
    label: t(label),
    pressed: name === value,
    act: () => setValue(name),
  }));
  if (attribute && (!guideline.tag(span.tag)?.attribute?.required || guideline.tnm(span.tag, text.of(span))))
    values.push({ code: 'Digit0', shown: '0', label: t(m.noValue), pressed: !value, act: clearValue });
  const edges = EDGE_KEYS.map(({ edge, direction, ...key }) => ({
    ...key,
    label: `${t(m[edge])} ${direction > 0 ? '→' : '←'}`,
    pressed: undefined,
    act: () => moveEdge(edge, direction),
  }));
  const groups = [tags, values, edges];
  useHotkeys({
    ...Object.fromEntries(groups.flat().map(({ code, act }) => [code, act])),
    Enter: () => onDecide(span),
    Escape: onCancel,
  });

  const place = { start: Math.min(dispute.start, span.start), end: Math.max(dispute.end, span.end) };
  return (
    // The buttons do not take the focus, so that Enter still decides after a click.
    <div
      ref={form}
      tabIndex={-1}
      className="flex flex-col gap-2 rounded-md border border-accent p-3 outline-none"
      onMouseDown={(event) => event.preventDefault()}
    >
      <div className="text-base">
        <Reading text={text} place={place} spans={[span]} />
      </div>
      {groups.map((group, index) => (
        <div key={index} className="flex flex-wrap gap-1 empty:hidden">
          {group.map(({ code, shown, label, pressed, act }) => (
            <Button key={code} small variant={pressed ? 'primary' : 'secondary'} aria-pressed={pressed} onClick={act}>
              <Kbd>{shown}</Kbd> {label}
            </Button>
          ))}
        </div>
      ))}
      <div className="mt-1 flex gap-2">
        <Button variant="primary" disabled={busy} onClick={() => onDecide(span)}>
          {t(m.decide)} <Kbd>Enter</Kbd>
        </Button>
        <Button variant="quiet" onClick={onCancel}>
          {t(common.cancel)} <Kbd>Esc</Kbd>
        </Button>
      </div>
    </div>
  );
}
