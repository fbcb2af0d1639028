import { proposeValue } from '@/lib/core/cues';
import { placeSpan, relabel } from '@/lib/core/place';
import {
  CORRECTION,
  newId,
  overlapping,
  overlaps,
  sameExtent,
  sameSpan,
  type Concept,
  type Mark,
  type Span,
} from '@/lib/core/spans';
import { makeStep, type Step } from '@/lib/core/steps';
import type { Extent } from '@/lib/core/text';
import { editorMessages } from '@/lib/i18n/editor';
import { ruleMessages } from '@/lib/i18n/rules';
import { nearest, stepFrom, type Direction } from './motion';
import { isOffer, otherOccurrences, type Item, type Offer } from './offers';
import type { EditorSession } from './session';

const { notice } = editorMessages;

/** A new span from an offer or a selection. */
function spanFrom({ start, end, tag, attributes }: Mark, offer?: Offer): Span {
  return { id: newId(), start, end, tag, attributes, origin: offer?.offer === 'suggestion' ? 'suggestion' : 'drawn' };
}

/** Whether a digit can still be expected for `mark`: its tag has values, and it has none yet. */
function awaitsValue({ guideline, text }: EditorSession, mark: Mark): boolean {
  if (!guideline.attributeOf(mark.tag) || guideline.valueOf(mark) !== undefined) return false;
  return guideline.tnm(mark.tag, text.of(mark)) !== 'strict';
}

/** Whether `mark` cannot be submitted as it is. */
export function needsValue(session: EditorSession, mark: Mark): boolean {
  const { guideline, text } = session;
  const required = guideline.tag(mark.tag)?.attribute?.required ?? false;
  return required && awaitsValue(session, mark) && !guideline.tnm(mark.tag, text.of(mark));
}

export function proposalFor({ guideline, text, spans }: EditorSession, mark: Mark) {
  return proposeValue(guideline, text, mark, spans);
}

/** Takes the next offer after `from`, if there is one. Occurrences lead to others of the same words. */
function moveOn(session: EditorSession, from: Extent, kind: Offer['offer']): boolean {
  const next = kind === 'occurrence' ? nextOccurrence(session, from) : nearest(session.open.suggestions, from.end, 1);
  if (next) session.take(next);
  return next !== undefined;
}

function nextOccurrence(session: EditorSession, from: Extent): Offer | undefined {
  const same = session.folded.find(session.text.of(from));
  const offers = session.open.all.filter(
    (offer) => offer.offer === 'occurrence' && overlapping(same, offer).some((found) => sameExtent(found, offer)),
  );
  return nearest(offers, from.end, 1) ?? offers[0];
}

/** Goes to the next other occurrence of the words in hand, or else to the next of any words. */
export function goToOccurrence(session: EditorSession): void {
  const { hand } = session;
  const offers = session.open.all.filter(({ offer }) => offer === 'occurrence');
  const next = (hand && nextOccurrence(session, hand)) ?? nearest(offers, session.head, 1) ?? offers[0];
  if (next) session.take(next);
  else session.say(notice.noOccurrence);
}

/** Puts `wanted` among the spans by the guideline's priorities, says what happened, and takes the result in hand. */
function place(session: EditorSession, wanted: Span, keepWhole = false): Span | undefined {
  const { guideline, text } = session;
  const placement = placeSpan(guideline, text, session.spans, wanted, { keepWhole });
  if (placement.outcome === 'refused') {
    session.warn(placement.message, placement.rule === 'no-nesting' ? { whole: { wanted } } : {});
    return undefined;
  }
  const { step, placed, outcome } = placement;
  if (!session.edit(step)) return undefined;
  const span = placed[0]!;
  session.take(span);
  const others = [...new Set(step.remove.filter(({ id }) => id !== wanted.id).map(({ tag }) => tag))].join(', ');
  if (outcome === 'replaced') session.say(notice.replaced(span.tag, others));
  if (outcome === 'cut') {
    const intact = placed.length === 1 && sameExtent(span, text.snap(text.trim(wanted)));
    const left = placed.map((piece) => text.of(piece)).join(' / ');
    session.warn(intact ? notice.cutOld(span.tag, others) : notice.cutNew(span.tag, left), {
      whole: { wanted, cut: step },
    });
  }
  return span;
}

/** After a span is made: waits for its digit or its question, or else goes on to the next offer. */
function settle(session: EditorSession, span: Span, flow: Offer['offer'], decided = false): void {
  const waits = span.tag === session.guideline.pendingTag || (!decided && awaitsValue(session, span));
  if (waits || !moveOn(session, span, flow)) session.flow = waits ? flow : undefined;
}

function offerOccurrences(session: EditorSession, span: Span): void {
  const offers = session.offers.addOccurrences(span, otherOccurrences(session.text, session.folded, span));
  const count = offers.length && offers.filter((offer) => overlapping(session.open.all, offer)[0] === offer).length;
  if (count && !session.notice) session.say(notice.occurrences(count), { occurrences: count });
}

function replace(session: EditorSession, span: Span, changed: Span): boolean {
  return sameSpan(span, changed) || session.edit(makeStep([span], [changed]));
}

/** Tags the selection, or relabels what is in hand. */
export function applyTag(session: EditorSession, tag: string): void {
  const { selection, hand, guideline, text, flow } = session;
  if (selection) {
    const span = place(session, spanFrom({ ...selection, tag, attributes: {} }));
    if (!span) return;
    offerOccurrences(session, span);
    // The digit that habit brings must reach this span, even if a relabel left it its value.
    if (guideline.valueOf(span) !== undefined) session.flow = 'suggestion';
    else settle(session, span, 'suggestion');
  } else if (!hand) session.warn(notice.selectFirst);
  else if (isOffer(hand)) {
    const span = place(session, spanFrom({ ...hand, tag, attributes: {} }, hand));
    if (span) settle(session, span, hand.offer);
  } else {
    const changed = relabel(guideline, text, hand, { tag });
    if (replace(session, hand, changed) && flow && guideline.valueOf(changed) === undefined)
      settle(session, changed, flow);
  }
}

/** Tags words as the project has ruled. The value is still the annotator's to choose. */
export function applyRuling(
  session: EditorSession,
  extent: Extent,
  { tag, concepts }: Pick<Mark, 'tag' | 'concepts'>,
): void {
  place(session, {
    ...spanFrom({ ...extent, tag, attributes: {} }),
    ...(concepts?.length ? { concepts, noneFits: undefined } : {}),
  });
}

/** Changes what is in hand. An offer is accepted with the change, in the same step. */
function amend(session: EditorSession, item: Item, change: (span: Span) => Span): Span | undefined {
  if (isOffer(item)) return place(session, change(spanFrom(item, item)));
  const changed = change(item);
  return replace(session, item, changed) ? changed : undefined;
}

function withAttribute(span: Span, name: string, value: string | undefined): Span {
  const { [name]: _old, ...others } = span.attributes;
  return { ...span, attributes: value ? { ...others, [name]: value } : others };
}

function decide(session: EditorSession, item: Item, value: string | undefined): void {
  const { guideline, text } = session;
  const flow = isOffer(item) ? item.offer : session.flow;
  const attribute = guideline.attributeOf(item.tag)!;
  if (value && guideline.tnm(item.tag, text.of(item)) === 'strict')
    return session.warn(ruleMessages.tnm(attribute.name));
  const span = amend(session, item, (old) => {
    const changed = withAttribute(old, attribute.name, value);
    const { concepts, noneFits, ...unlinked } = changed;
    return guideline.takesConcepts(changed, text.of(changed)) ? changed : unlinked;
  });
  if (span && flow) settle(session, span, flow, !needsValue(session, span));
}

/** Gives what is in hand its `digit`th value. 0 is no value: for a TNM stage, or an optional attribute. */
export function applyDigit(session: EditorSession, digit: number): void {
  const { hand, guideline } = session;
  if (!hand) return session.warn(session.selection ? notice.tagFirst : notice.takeFirst);
  const attribute = guideline.attributeOf(hand.tag);
  if (!attribute) return session.warn(notice.noAttribute(hand.tag));
  const value = attribute.values[digit - 1]?.name;
  if (digit > 0 && !value) return session.warn(notice.noSuchValue(hand.tag, attribute.values.length));
  if (!value && needsValue(session, { ...hand, attributes: {} })) {
    return session.warn(notice.chooseValue(hand.tag, attribute.values.length));
  }
  decide(session, hand, value);
}

/** Accepts the offer in hand, or the proposed value, and moves on. */
export function accept(session: EditorSession): void {
  const { hand, guideline } = session;
  if (hand && needsValue(session, hand)) {
    const value = proposalFor(session, hand)?.value;
    if (value) return decide(session, hand, value);
    return session.warn(notice.chooseValue(hand.tag, guideline.attributeOf(hand.tag)!.values.length));
  }
  if (hand && isOffer(hand)) {
    const span = place(session, spanFrom(hand, hand));
    if (span) settle(session, span, hand.offer, true);
    return;
  }
  if (hand && session.flow === 'occurrence' && moveOn(session, hand, 'occurrence')) return;
  const { suggestions } = session.open;
  const next = nearest(suggestions, session.head, 1) ?? suggestions[0];
  if (next) session.take(next);
}

/** Rejects the offer in hand, or deletes the span in hand or those in the selection. */
export function remove(session: EditorSession): void {
  const { hand, selection } = session;
  if (hand && isOffer(hand)) {
    if (!session.edit(undefined, [hand])) return;
    if (!moveOn(session, hand, hand.offer)) session.select(hand.end);
    return;
  }
  const gone = hand ? [hand] : selection ? overlapping(session.spans, selection) : [];
  if (!gone.length) return session.warn(notice.takeFirst);
  // Otherwise the suggestion that was accepted here would come back.
  const beneath = gone.flatMap((span) => session.offers.suggestedAt(span));
  if (!session.edit(makeStep(gone, []), beneath)) return;
  session.select(gone[0]!.start, gone.at(-1)!.end);
  session.say(notice.deleted(gone.length));
}

/** After a cut or a refusal, keeps the new span whole and drops what it overlaps. */
export function keepWhole(session: EditorSession): void {
  const whole = session.notice?.whole;
  if (!whole) return session.say(notice.nothingToKeep);
  if (whole.cut && !session.retract(whole.cut)) return;
  const span = place(session, whole.wanted, true);
  if (span) settle(session, span, 'suggestion');
}

/** Gives the span or offer in hand other edges. Concepts spoke of the old words, so they go. */
export function resize(session: EditorSession, item: Item, extent: Extent): void {
  const { text } = session;
  const { start, end } = text.snap(text.trim(extent));
  if (start >= end || sameExtent(item, { start, end })) return session.take(item);
  const { flow } = session;
  const { concepts, noneFits, ...span } = isOffer(item) ? spanFrom(item, item) : item;
  if (place(session, { ...span, start, end })) session.flow = isOffer(item) ? item.offer : flow;
  else session.take(item);
}

/** Moves one edge by a character, and on past spaces, which an edge never rests on. */
export function moveEdge(session: EditorSession, edge: keyof Extent, direction: Direction): void {
  const { hand, text } = session;
  if (!hand) return session.warn(notice.takeFirst);
  const moved = { start: hand.start, end: hand.end };
  for (;;) {
    const point = stepFrom(text, moved[edge], direction, 'grapheme');
    if (point === moved[edge]) return;
    moved[edge] = point;
    if (moved.start >= moved.end) return;
    if (text.trim(moved)[edge] === point) return resize(session, hand, moved);
  }
}

/** Confirms a concept, or takes it back. Without one: "none fits". */
export function toggleConcept(session: EditorSession, concept?: Concept): void {
  const { hand } = session;
  if (!hand) return;
  const same = (other: Concept) => other.term === concept?.term;
  const span = amend(session, hand, ({ concepts = [], noneFits, ...rest }) => {
    if (!concept) return noneFits ? rest : { ...rest, noneFits: true };
    const chosen = concepts.some(same) ? concepts.filter((other) => !same(other)) : [...concepts, concept];
    return chosen.length ? { ...rest, concepts: chosen } : rest;
  });
  if (span && isOffer(hand)) settle(session, span, hand.offer);
}

const typed = (words: string) => words.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').trim();

export function setQuestion(session: EditorSession, id: string, words: string): void {
  const span = session.spans.find((other) => other.id === id);
  if (!span) return;
  const { question, ...rest } = span;
  replace(session, span, typed(words) ? { ...rest, question: typed(words) } : rest);
}

export function setCorrection(session: EditorSession, id: string, words: string): void {
  const span = session.spans.find((other) => other.id === id);
  if (span) replace(session, span, withAttribute(span, CORRECTION, typed(words)));
}

/** Makes a refused step's change after all, over whatever now stands in its way. */
export function insist(session: EditorSession, { remove: gone, add }: Step): boolean {
  const ids = new Set([...gone, ...add].map(({ id }) => id));
  const inTheWay = session.spans.filter((span) => ids.has(span.id) || add.some((mine) => overlaps(mine, span)));
  if (!session.edit(makeStep(inTheWay, add))) return false;
  if (add[0]) session.take(add[0]);
  return true;
}
