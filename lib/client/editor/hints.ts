import { advise } from '@/lib/core/advice';
import { CUE_REACH } from '@/lib/core/cues';
import { byPosition, overlapping, type Span } from '@/lib/core/spans';
import type { Extent } from '@/lib/core/text';
import { editorMessages } from '@/lib/i18n/editor';
import type { Localized } from '@/lib/i18n/locale';
import type { EditorSession } from './session';

/** A place that deserves a look. Only a broken rule `blocks` submitting. */
export interface Hint extends Extent {
  message: Localized;
  blocks?: boolean;
}

const BLOCK_SIZE = 500;

/** The stretch of text in which two lists of spans differ. Spans that an edit leaves alone keep their identity. */
function changedExtent(before: readonly Span[], after: readonly Span[]): Extent | undefined {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const parts = [before, after].map((spans) => spans.slice(head, spans.length - tail)).filter((part) => part.length);
  if (!parts.length) return undefined;
  return {
    start: Math.min(...parts.map((part) => part[0]!.start)),
    end: Math.max(...parts.map((part) => part.at(-1)!.end)),
  };
}

/** Advice on a whole document, worked out a block of text at a time, so that no key press waits for it. */
export class Adviser {
  readonly #blocks: (Hint[] | undefined)[];
  readonly #stale = new Set<number>();
  #spans: readonly Span[];
  #terms: readonly Extent[] = [];

  constructor(readonly session: EditorSession) {
    this.#spans = session.spans;
    this.#blocks = Array.from({ length: Math.ceil(session.text.length / BLOCK_SIZE) });
    this.#expire({ start: 0, end: session.text.length });
  }

  /** The sorted places where a dictionary has a disease. */
  setTerms(terms: readonly Extent[]): void {
    this.#terms = terms;
  }

  /** Works for as long as `hasTime`, and gives all the advice once none is out of date. */
  work(hasTime: () => boolean): Hint[] | undefined {
    const { guideline, text, spans, open } = this.session;
    const changed = changedExtent(this.#spans, spans);
    this.#spans = spans;
    if (changed) this.#expire({ start: changed.start - CUE_REACH * 2, end: changed.end + CUE_REACH });
    for (const index of this.#stale) {
      const block = { start: index * BLOCK_SIZE, end: (index + 1) * BLOCK_SIZE };
      this.#blocks[index] = advise(guideline, text, spans, block)
        .filter(({ span }) => span.start >= block.start)
        .map(({ span: { start, end }, message }) => ({ start, end, message }));
      this.#stale.delete(index);
      if (this.#stale.size && !hasTime()) return undefined;
    }
    const tag = guideline.tags.find(({ concepts }) => concepts)?.name;
    const untagged = this.#terms.filter(
      (term) => !overlapping(spans, term).length && !overlapping(open.all, term).length,
    );
    const missed = tag
      ? untagged.map(({ start, end }) => ({ start, end, message: editorMessages.problems.untagged(tag) }))
      : [];
    return [...this.#blocks.flatMap((hints) => hints ?? []), ...missed].sort(byPosition);
  }

  #expire({ start, end }: Extent): void {
    const last = Math.min(this.#blocks.length - 1, Math.floor(end / BLOCK_SIZE));
    for (let index = Math.max(0, Math.floor(start / BLOCK_SIZE)); index <= last; index++) this.#stale.add(index);
  }
}

/** The broken rules, as places to go to. */
export function blockers({ problems }: EditorSession): Hint[] {
  return problems.map(({ span: { start, end }, message }) => ({ start, end, message, blocks: true }));
}
