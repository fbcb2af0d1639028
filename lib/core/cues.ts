import type { AttributeCues, Cue } from './cues-schema';
import type { Guideline } from './guideline';
import { contextOf } from './sentences';
import { overlapping, overlaps, type Mark } from './spans';
import type { Extent, Text } from './text';

export interface Proposal {
  value: string;
  /** The predicate or heading that decided. Absent when the span's own words did, or nothing did. */
  cue?: Extent;
}

/** How many characters of its sentence are read on each side of a span. */
export const CUE_REACH = 120;
/** How many characters before a span are searched for its section's heading. */
export const HEADING_REACH = 600;
const MASK = '□';

type Compiled = Cue & { regexp: RegExp };

interface TagCues extends Pick<AttributeCues, 'fallback'> {
  cues: Record<Cue['where'], Compiled[]>;
  list?: RegExp;
  stop?: RegExp;
  lastWins?: { stop?: RegExp };
}

/** A match, in UTF-16 units of the string that was searched. */
interface Hit {
  cue: Cue;
  from: number;
  to: number;
}

const compiled = new WeakMap<Guideline, Map<string, TagCues | undefined>>();

function compile(guideline: Guideline, tag: string): TagCues | undefined {
  const all = guideline.data.cues;
  const data = all?.attributes.find(({ attribute }) => attribute === guideline.attributeOf(tag)?.name);
  if (!all || !data) return undefined;
  const optional = (source?: string) => (source ? new RegExp(source, 'giu') : undefined);
  const at = (where: Cue['where']) =>
    data.cues
      .filter((cue) => cue.where === where && (cue.tags?.includes(tag) ?? true) && guideline.readValue(tag, cue.value))
      .map((cue) => ({ ...cue, regexp: new RegExp(cue.patterns.join('|'), 'gimu') }));
  return {
    fallback: data.fallback,
    cues: { inside: at('inside'), before: at('before'), after: at('after'), heading: at('heading') },
    list: all.list ? new RegExp(`^(?:${all.list})$`, 'iu') : undefined,
    stop: optional(data.stop),
    lastWins: data.lastWins?.tags.includes(tag) ? { stop: optional(data.lastWins.stop) } : undefined,
  };
}

function cuesFor(guideline: Guideline, tag: string): TagCues | undefined {
  let byTag = compiled.get(guideline);
  if (!byTag) compiled.set(guideline, (byTag = new Map<string, TagCues | undefined>()));
  if (!byTag.has(tag)) byTag.set(tag, compile(guideline, tag));
  return byTag.get(tag);
}

/** Full-width letters, digits and signs as ASCII. Unlike `fold`, it keeps every offset. */
const narrow = (words: string) => words.replace(/[！-～\u3000]/g, (wide) => wide.normalize('NFKC'));

function matches(regexp: RegExp | undefined, words: string): { from: number; to: number }[] {
  const found = [];
  // `matchAll` would copy the expression on each call, which costs more than the search.
  for (let match; regexp && (match = regexp.exec(words));) {
    if (match[0]) found.push({ from: match.index, to: regexp.lastIndex });
    else regexp.lastIndex = match.index + ((words.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1);
  }
  return found;
}

/** The cues in `words`, left to right. Of two that overlap, the earlier stays, then the longer, then the first listed. */
function hits(cues: Compiled[], words: string): Hit[] {
  const all = cues.flatMap((cue) => matches(cue.regexp, words).map((match) => ({ cue, ...match })));
  const kept: Hit[] = [];
  for (const hit of all.sort((a, b) => a.from - b.from || b.to - a.to)) {
    if (hit.from >= (kept.at(-1)?.to ?? 0)) kept.push(hit);
  }
  return kept;
}

/** One side of a span's sentence, with its neighbours masked. */
interface Side {
  words: string;
  /** Where `words` starts in the document, in UTF-16 units. */
  base: number;
  /** The other spans of the same tag, which have predicates of their own unless they share a list. */
  rivals: { from: number; to: number }[];
}

function sideOf(guideline: Guideline, text: Text, mark: Mark, spans: readonly Mark[], raw: string, base: number): Side {
  let words = narrow(raw);
  const rivals: Side['rivals'] = [];
  const own = text.of(mark);
  for (const span of overlapping(spans, { start: text.toPoint(base), end: text.toPoint(base + raw.length) })) {
    if (overlaps(span, mark) || guideline.data.cues?.readable.includes(span.tag)) continue;
    const from = Math.max(0, text.toUnit(span.start) - base);
    const to = Math.min(raw.length, text.toUnit(span.end) - base);
    words = words.slice(0, from) + MASK.repeat(to - from) + words.slice(to);
    if (span.tag === mark.tag && text.of(span) !== own) rivals.push({ from, to });
  }
  return { words, base, rivals };
}

function cueBefore({ cues, list, stop }: TagCues, { words, rivals }: Side): Hit | undefined {
  let limit = matches(stop, words).at(-1)?.to ?? 0;
  const rival = rivals.findLast(({ to }, index) => !list?.test(words.slice(to, rivals[index + 1]?.from)));
  if (rival) limit = Math.max(limit, rival.to);
  return hits(cues.before, words).findLast((hit) => hit.to > limit);
}

function cueAfter({ cues, list, stop, lastWins }: TagCues, { words, rivals }: Side) {
  const clauseEnd = matches(stop, words)[0]?.from ?? words.length;
  let limit = lastWins ? (matches(lastWins.stop, words)[0]?.from ?? words.length) : clauseEnd;
  const rival = rivals.find(({ from }, index) => !list?.test(words.slice(rivals[index - 1]?.to ?? 0, from)));
  if (rival) limit = Math.min(limit, rival.from);
  const found = hits(cues.after, words).filter((hit) => hit.from <= limit);
  const hit = lastWins ? found.at(-1) : found[0];
  return hit && { ...hit, laterClause: hit.from > clauseEnd };
}

/**
 * The certainty, state or type that the guideline's cues give `mark`; nothing for a tag without cues or for a TNM stage.
 * `neighbours` is the document's sorted spans, with or without `mark`. Only a bounded window of them and of the text is read.
 */
export function proposeValue(
  guideline: Guideline,
  text: Text,
  mark: Mark,
  neighbours: readonly Mark[],
): Proposal | undefined {
  const rules = cuesFor(guideline, mark.tag);
  if (!rules) return undefined;
  const context = contextOf(text, mark, CUE_REACH);
  if (guideline.tnm(mark.tag, context.text) === 'strict') return undefined;

  const own = narrow(context.text.slice(0, CUE_REACH));
  const inside = rules.cues.inside.find((cue) => own.search(cue.regexp) >= 0);
  if (inside) return { value: inside.value };

  const propose = ({ cue, from, to }: Hit, base: number): Proposal => ({
    value: cue.value,
    cue: text.trim({ start: text.toPoint(base + from), end: text.toPoint(base + to) }),
  });
  const start = text.toUnit(mark.start);
  const left = sideOf(guideline, text, mark, neighbours, context.before, start - context.before.length);
  const right = sideOf(guideline, text, mark, neighbours, context.after, text.toUnit(mark.end));
  const before = cueBefore(rules, left);
  const after = cueAfter(rules, right);

  // In "No effusion is seen" both sides speak, and the one that departs from the usual value decides.
  const beforeDecides =
    before &&
    (!after ||
      (before.cue.value !== rules.fallback &&
        !after.laterClause &&
        (after.cue.value === rules.fallback || left.words.length - before.to <= after.from)));
  const predicate = beforeDecides ? before : after;

  if (!predicate || predicate.cue.weak) {
    const earlier = text.slice(mark.start - HEADING_REACH, mark.start);
    // A window that opens in mid-line must not pass for the start of one.
    const opening = mark.start > HEADING_REACH ? MASK : '';
    const heading = hits(rules.cues.heading, opening + narrow(earlier)).at(-1);
    if (heading && heading.cue.value !== rules.fallback) {
      return propose(heading, start - earlier.length - opening.length);
    }
  }
  return predicate ? propose(predicate, (beforeDecides ? left : right).base) : { value: rules.fallback };
}
