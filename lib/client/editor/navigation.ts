import { sameExtent } from '@/lib/core/spans';
import type { Extent, Point } from '@/lib/core/text';
import { editorMessages } from '@/lib/i18n/editor';
import { nearest, stepFrom, wordFrom, type Direction } from './motion';
import type { EditorSession } from './session';

/** Moves the caret, or with `extend` the selection's head. A caret that enters a span takes it in hand. */
export function moveCaret(session: EditorSession, point: Point, extend: boolean): void {
  const { start } = session.text.snap({ start: point, end: point });
  const item = extend ? undefined : session.itemAt(start);
  if (item) session.take(item, { caret: start });
  else session.select(extend ? session.anchor : start, start);
}

export function stepCaret(
  session: EditorSession,
  direction: Direction,
  by: 'grapheme' | 'word',
  extend: boolean,
): void {
  const { selection } = session;
  if (selection && !extend && by === 'grapheme')
    moveCaret(session, direction > 0 ? selection.end : selection.start, false);
  else moveCaret(session, stepFrom(session.text, session.head, direction, by), extend);
}

export function selectNextWord(session: EditorSession): void {
  const word = wordFrom(session.text, session.selection?.end ?? session.head);
  if (word) session.select(word.start, word.end);
}

/** Takes the next or previous span or offer in hand, and says whether there was one. */
export function stepItem(session: EditorSession, direction: Direction): boolean {
  const { hand, selection } = session;
  const point = hand ? (direction > 0 ? hand.end : hand.start) : (selection?.start ?? session.head);
  const [item] = [nearest(session.spans, point, direction), nearest(session.open.all, point, direction)]
    .filter((found) => found !== undefined)
    .sort((a, b) => (a.start - b.start) * direction);
  if (item) session.take(item);
  return item !== undefined;
}

/** Takes in hand the span that has exactly these edges, or else selects the words. */
export function goTo(session: EditorSession, extent: Extent): void {
  const item = session.itemAt(extent.start);
  if (item && sameExtent(item, extent)) session.take(item);
  else session.select(extent.start, extent.end);
}

/** Goes to the next of the sorted `places`, starting over at the end. */
export function cycle(session: EditorSession, places: readonly Extent[], direction: Direction = 1): boolean {
  const current = session.hand ?? session.selection;
  const point = current ? current.start + (direction > 0 ? 1 : 0) : session.head;
  const next = nearest(places, point, direction) ?? places.at(direction > 0 ? 0 : -1);
  if (next) goTo(session, next);
  return next !== undefined;
}

/** The spans that take a concept and have no decision or question yet. */
export function unlinkedSpans({ guideline, text, spans }: EditorSession) {
  return spans.filter(
    (span) =>
      guideline.tag(span.tag)?.concepts &&
      !(span.concepts?.length || span.noneFits || span.question) &&
      guideline.takesConcepts(span, text.of(span)),
  );
}

export function goToUnlinked(session: EditorSession): void {
  if (!cycle(session, unlinkedSpans(session))) session.say(editorMessages.notice.allLinked);
}
