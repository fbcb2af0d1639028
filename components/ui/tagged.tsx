'use client';

import type { ReactNode } from 'react';
import { labelOf } from '@/components/editor/labels';
import type { Context } from '@/lib/core/sentences';
import type { Mark } from '@/lib/core/spans';
import { useT } from './locale';
import { useGuideline } from './project';

interface Label {
  tag: string;
  attributes?: Mark['attributes'];
}

/** A tag with its value, and the words that it covers if there are any. */
export function Tagged({ tag, attributes = {}, children }: Label & { children?: ReactNode }) {
  const guideline = useGuideline();
  const { locale } = useT();
  const colour = guideline.tag(tag)?.colour ?? 'gray';
  return (
    <span
      className="rounded-sm box-decoration-clone px-1 py-0.5 text-ink"
      style={{ background: `color-mix(in srgb, ${colour} 18%, transparent)`, boxShadow: `inset 0 -2px ${colour}` }}
    >
      {children && <span className="mr-1">{children}</span>}
      <span data-label className="text-[11px] font-semibold whitespace-nowrap">
        {labelOf(guideline, { tag, attributes }, locale)}
      </span>
    </span>
  );
}

/** A span in its sentence. */
export function InContext({ context, ...label }: Label & { context: Context }) {
  return (
    <span className="leading-7 break-words">
      {context.before}
      <Tagged {...label}>{context.text}</Tagged>
      {context.after}
    </span>
  );
}
