import type { Range } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView } from '@codemirror/view';
import { needsValue } from '@/lib/client/editor/edits';
import { isOffer, type Item } from '@/lib/client/editor/offers';
import type { EditorSession } from '@/lib/client/editor/session';
import { byPosition, CORRECTION, overlapping } from '@/lib/core/spans';
import type { Extent } from '@/lib/core/text';
import type { Locale } from '@/lib/i18n/locale';
import { labelOf, tagStyle } from './labels';

/** A label's font size as a share of the text's, and the room around its letters in the text's em: see editor.css. */
const LABEL_SCALE = 0.62;
const LABEL_ROOM = 0.55;
/** No label is as wide as this many characters of text. */
const LABEL_REACH = 48;

/** Widths in em, measured off the page so that drawing never forces a layout. */
export class Ruler {
  readonly #context = document.createElement('canvas').getContext('2d')!;
  readonly #known = new Map<string, number>();

  constructor(readonly family: string) {}

  width(words: string, weight = 400): number {
    const key = `${weight}${words}`;
    let width = this.#known.get(key);
    if (width === undefined) {
      this.#context.font = `${weight} 10px ${this.family}`;
      this.#known.set(key, (width = this.#context.measureText(words).width / 10));
    }
    return width;
  }

  /** The width of a run of text, a character at a time, up to `enough`. */
  runWidth(words: string, enough: number): number {
    let width = 0;
    for (const [character] of words.matchAll(/[^][\p{M}\p{Emoji_Modifier}]*(?:\u200d[^]\p{M}*)*/gu)) {
      // Browsers set full-width punctuation at half its width beside other punctuation.
      width += this.width(character) * (/\p{P}/u.test(character) ? 0.5 : 0.97);
      if (width >= enough) break;
    }
    return width;
  }
}

function visibleExtents(view: EditorView, { text }: EditorSession): Extent[] {
  return view.visibleRanges.map(({ from, to }) => ({ start: text.toPoint(from), end: text.toPoint(to) }));
}

/** Signs for a missing value, a concept decision, a question and a correction. */
function badges(session: EditorSession, item: Item): string {
  if (isOffer(item)) return '';
  const linked = item.concepts?.length ? '●' : item.noneFits ? '○' : '';
  const signs =
    (needsValue(session, item) ? '!' : '') +
    linked +
    (item.question ? '※' : '') +
    (item.attributes[CORRECTION] ? '✎' : '');
  return signs && ` ${signs}`;
}

/**
 * The spans and offers in view, so the work does not grow with the document. A label stands above its span's first
 * character. Where it would reach the next label, the span gets just enough margin to keep the two apart.
 */
export function spanMarks(view: EditorView, session: EditorSession, ruler: Ruler, locale: Locale): DecorationSet {
  const { guideline, text, hand } = session;
  const ranges: Range<Decoration>[] = [];
  for (const visible of visibleExtents(view, session)) {
    const items = [...overlapping(session.spans, visible), ...overlapping(session.open.all, visible)].sort(byPosition);
    for (const [index, item] of items.entries()) {
      const label = labelOf(guideline, item, locale) + badges(session, item);
      const next = items[index + 1];
      const run = next && next.start - item.start < LABEL_REACH ? text.slice(item.start, next.start) : '\n';
      const wanted = ruler.width(label, 600) * LABEL_SCALE + LABEL_ROOM;
      const margin = run.includes('\n') ? 0 : wanted - ruler.runWidth(run, wanted);
      const classes = [
        'ed-mark',
        isOffer(item) ? 'ed-offer' : needsValue(session, item) && 'ed-lacking',
        item === hand && 'ed-hand',
      ];
      const style =
        `--tag:${tagStyle(guideline, item.tag)['--tag']}` + (margin > 0 ? `;margin-right:${margin.toFixed(2)}em` : '');
      // A span over several lines is a mark on each, and only the first has the label.
      const start = text.toUnit(item.start);
      for (const line of text.of(item).matchAll(/[^\n]+/g)) {
        const attributes = { class: classes.filter(Boolean).join(' '), style, 'data-id': item.id };
        const mark = Decoration.mark({ attributes: line.index ? attributes : { ...attributes, 'data-label': label } });
        ranges.push(mark.range(start + line.index, start + line.index + line[0].length));
      }
    }
  }
  return Decoration.set(ranges, true);
}

const cueMark = Decoration.mark({ class: 'ed-cue' });
const matchMark = Decoration.mark({ class: 'ed-match' });

/** The predicate that decides the value in hand, and what the search box matches. */
export function hintMarks(view: EditorView, session: EditorSession, cue?: Extent): DecorationSet {
  const { text, matches } = session;
  const over = (mark: Decoration, { start, end }: Extent) =>
    start < end ? [mark.range(text.toUnit(start), text.toUnit(end))] : [];
  const found = visibleExtents(view, session).flatMap((visible) => overlapping(matches, visible));
  return Decoration.set(
    [...found.flatMap((match) => over(matchMark, match)), ...(cue ? over(cueMark, cue) : [])],
    true,
  );
}
