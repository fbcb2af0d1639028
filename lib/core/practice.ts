import type { Localized } from '@/lib/i18n/locale';
import { mistakeMessages } from '@/lib/i18n/practice';
import { proposeValue } from './cues';
import type { ExampleMark } from './example';
import type { Guideline } from './guideline';
import type { MistakeKind } from './manual-schema';
import { clusters, sameExtent, type Mark } from './spans';
import type { Extent, Text } from './text';

/** One stretch of text where an attempt departs from the answer. */
export interface Mistake extends Extent {
  kind: MistakeKind;
  expected: ExampleMark[];
  given: Mark[];
  message: Localized;
  /** The manual section that holds the rule. */
  section?: string;
}

/** Counts of spans. They add up across documents. */
export interface Tally {
  right: number;
  expected: number;
  given: number;
}

export interface Marking extends Tally {
  mistakes: Mistake[];
}

type Difference = Pick<Mistake, 'kind' | 'message'>;

/** Corrections and concepts are not marked, nor is an optional value that the answer leaves out. */
function sameValue(guideline: Guideline, expected: Mark, given: Mark): boolean {
  const value = guideline.valueOf(expected);
  return value === guideline.valueOf(given) || (!value && !guideline.tag(expected.tag)?.attribute?.required);
}

function differenceOf(
  guideline: Guideline,
  text: Text,
  answer: readonly Mark[],
  expected: Mark[],
  given: Mark[],
): Difference | undefined {
  const [right] = expected;
  const [own] = given;
  if (!right) return { kind: 'extra', message: mistakeMessages.extra(text.of(own!)) };
  const words = text.of(right);
  if (!own) return { kind: 'missed', message: mistakeMessages.missed(words, right.tag) };
  if (expected.length > 1) {
    const ranks = new Set(expected.map(({ tag }) => guideline.priority(tag)));
    const message = mistakeMessages.merged(expected.map((mark) => text.of(mark)));
    return { kind: ranks.size > 1 ? 'priority' : 'merged', message };
  }
  if (given.length > 1) return { kind: 'split', message: mistakeMessages.split(words, right.tag) };
  if (own.tag !== right.tag) return { kind: 'tag', message: mistakeMessages.tag(words, own.tag, right.tag) };
  if (!sameExtent(own, right)) return { kind: 'edges', message: mistakeMessages.edges(text.of(own), words) };
  const attribute = guideline.attributeOf(right.tag);
  if (!attribute || sameValue(guideline, right, own)) return undefined;
  const value = guideline.valueOf(right);
  if (!value) return { kind: 'value', message: mistakeMessages.noValue(words, attribute.name) };
  const proposal = proposeValue(guideline, text, right, answer);
  const cue = proposal?.value === value && proposal.cue ? text.of(proposal.cue) : undefined;
  return { kind: 'value', message: mistakeMessages.value(words, attribute.name, value, cue) };
}

/** The most particular section that explains a mistake: the answer's own, the value's, the tags', then a general one. */
function sectionOf(guideline: Guideline, kind: MistakeKind, expected: ExampleMark[]): string | undefined {
  const sections = guideline.data.manual?.sections ?? [];
  const explaining = sections.filter(({ explains }) => explains.includes(kind));
  const named = explaining.find(({ id }) => expected.some(({ section }) => section === id));
  const general = explaining.find(({ tags }) => tags.length === 0);
  const [first] = expected;
  if (named || !first) return (named ?? general)?.id;
  const ofTags = sections.filter(({ tags }) => expected.every(({ tag }) => tags.includes(tag)));
  const value = guideline.valueOf(first);
  if (kind === 'value') return (ofTags.find((section) => value && section.value === value) ?? ofTags[0])?.id;
  // A tag's later sections are special cases, which only an answer that names them can vouch for.
  const [main] = ofTags;
  return (main?.explains.includes(kind) ? main : (general ?? main))?.id;
}

/**
 * Compares an attempt with the answer, neither of which overlaps itself.
 * A Pending span earns nothing where the answer has a tag, but costs less than a wrong guess.
 */
export function markAttempt(
  guideline: Guideline,
  text: Text,
  answer: readonly ExampleMark[],
  attempt: readonly Mark[],
): Marking {
  const marking: Marking = { right: 0, expected: answer.length, given: 0, mistakes: [] };
  const answered = new Set(answer);
  // The copies keep the two sides apart even when they share their marks.
  for (const { start, end, items } of clusters<ExampleMark>([...answer, ...attempt.map((mark) => ({ ...mark }))])) {
    const expected = items.filter((mark) => answered.has(mark));
    const given = items.filter((mark) => !answered.has(mark));
    const difference = differenceOf(guideline, text, answer, expected, given);
    if (difference) {
      marking.given += given.filter(({ tag }) => tag !== guideline.pendingTag).length;
      const section = sectionOf(guideline, difference.kind, expected);
      marking.mistakes.push({ start, end, expected, given, ...difference, section });
    } else {
      marking.right++;
      marking.given++;
    }
  }
  return marking;
}

/** F1 over all the documents' spans, from 0 to 1. A span is right when its extent, tag and value all are. */
export function scoreOf(tallies: readonly Tally[]): number {
  const sum = (field: keyof Tally) => tallies.reduce((total, tally) => total + tally[field], 0);
  const spans = sum('expected') + sum('given');
  return spans === 0 ? 1 : (2 * sum('right')) / spans;
}

export interface RuleCount {
  section: string;
  count: number;
}

/** The manual sections behind the mistakes, most often missed first. It gives no answer away. */
export function rulesMissed(markings: readonly Marking[]): RuleCount[] {
  const counts = new Map<string, number>();
  for (const { section } of markings.flatMap(({ mistakes }) => mistakes)) {
    if (section) counts.set(section, (counts.get(section) ?? 0) + 1);
  }
  return [...counts].map(([section, count]) => ({ section, count })).sort((a, b) => b.count - a.count);
}
