import type { TaggedDocument } from '@/lib/core/document';
import type { Guideline } from '@/lib/core/guideline';
import { LIMITS } from '@/lib/core/limits';
import { resolveOverlaps } from '@/lib/core/resolve-overlaps';
import { checkSpans, type RuleName, type Violation } from '@/lib/core/rules';
import { conceptSchema, typedText } from '@/lib/core/span-schema';
import { byPosition, CORRECTION, type Mark } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import { fileMessages, noticeMessages as messages } from '@/lib/i18n/formats';
import type { Localized } from '@/lib/i18n/locale';
import { readLabel, type Label } from './labels';
import { clip, fileError, type Notice, type Position } from './notice';
import { settleOffsets } from './offsets';
import {
  documentTooLong,
  MOST_SPANS,
  tooManySpans,
  type RawDocument,
  type RawNotice,
  type RawSpan,
  type ReadOptions,
} from './reader';

export interface ReadDocument {
  /** Its spans are sorted, do not overlap, and have only the guideline's tags and values. */
  document: TaggedDocument;
  position: Position;
  /** Everything that was repaired or left out, and every rule that is still broken. */
  notices: Notice[];
  /** The rules that the file broke, before any repair. */
  violations: { rule: RuleName; message: Localized; position: Position }[];
}

/** PostgreSQL can hold neither. */
const UNSTORABLE = /[\0\p{Cs}]/gu;
/** Nor can an XML attribute hold these. */
const NOT_IN_FIELDS = /(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;
const LONGEST = { id: 500, title: 2000, kind: 200, group: 500 };
const METADATA = { units: 100_000, depth: LIMITS.xmlDepth };
const correctionSchema = typedText(1000);
const conceptsSchema = conceptSchema.array().max(50);

const then = (first: Localized, second: Localized) => ({ en: `${first.en} ${second.en}`, ja: first.ja + second.ja });

function respelled(guideline: Guideline, span: RawSpan, { tag, attributes: implied }: Label): RawSpan {
  const attributes = { ...implied };
  const attribute = guideline.attributeOf(tag);
  const own = attribute?.name;
  for (const name in span.attributes) {
    const value = span.attributes[name]!;
    if (!value) continue;
    const lower = name.toLowerCase();
    if (name === own && attribute!.values.some((known) => known.name === value)) attributes[own] = value;
    else if (lower === own?.toLowerCase())
      attributes[own] =
        guideline.readValue(tag, value) ?? guideline.readValue(tag, value.normalize('NFKC').trim()) ?? clip(value);
    else attributes[lower === CORRECTION ? CORRECTION : clip(name)] = value;
  }
  const { start, end, concepts, noneFits, at } = span;
  return { start, end, tag, attributes, concepts, noneFits, at };
}

/** `span` without whatever its tag and words cannot take. */
function stripped(guideline: Guideline, text: Text, span: RawSpan): RawSpan {
  const { concepts, noneFits, ...rest } = span;
  const attributes: Mark['attributes'] = {};
  for (const [name, value] of Object.entries(span.attributes)) {
    const alone = checkSpans(guideline, text, [{ ...rest, attributes: { [name]: value } }]);
    if (alone.every(({ rule }) => rule === 'required-attribute')) attributes[name] = value;
  }
  const kept = { ...rest, attributes };
  return guideline.takesConcepts(kept, text.of(span)) ? { ...kept, concepts, noneFits } : kept;
}

function repaired(
  guideline: Guideline,
  text: Text,
  spans: RawSpan[],
  broken: Violation<RawSpan>[],
  notices: RawNotice[],
) {
  const faulty = new Set<RawSpan>();
  for (const { rule: code, span, message } of broken) {
    if (code === 'unknown-tag') {
      notices.push({
        code,
        kind: 'left-out',
        at: span.at,
        label: span.tag,
        message: then(message, messages.spanLeftOut),
      });
    } else if (code === 'attribute-value' || code === 'tnm-certainty') {
      notices.push({ code, kind: 'repaired', at: span.at, message: then(message, messages.attributeLeftOut) });
      faulty.add(span);
    }
  }
  const known = spans.filter(({ tag }) => guideline.tag(tag));
  const resolved = resolveOverlaps(
    guideline,
    text,
    known.map((s) => (faulty.has(s) ? stripped(guideline, text, s) : s)),
  );
  const named = ({ tag, start, end }: Mark) => `${tag} ${start}–${end}`;
  for (const { span, winner, remains } of resolved.repairs) {
    const message = remains.length
      ? messages.overlapCut(named(span), named(winner), remains.slice(0, 10).map(named).join(', '))
      : messages.overlapRemoved(named(span), named(winner));
    notices.push({ code: 'no-nesting', kind: 'repaired', at: span.at, message });
  }
  for (const { rule: code, span, message } of checkSpans(guideline, text, resolved.spans)) {
    notices.push({ code, kind: 'warning', at: span.at, message });
  }
  return resolved.spans;
}

const hasBadField = ({ concepts, attributes }: RawSpan) =>
  (concepts?.length && !conceptsSchema.safeParse(concepts).success) ||
  (attributes[CORRECTION] && !correctionSchema.safeParse(attributes[CORRECTION]).success);

function markOf({ start, end, tag, attributes, concepts, noneFits }: RawSpan): Mark {
  const mark: Mark = { start, end, tag, attributes };
  if (concepts?.length) mark.concepts = concepts;
  else if (noneFits) mark.noneFits = true;
  return mark;
}

function storable(value: unknown, depth = 0): boolean {
  if (typeof value === 'string') return value.search(UNSTORABLE) < 0;
  if (typeof value !== 'object' || !value) return true;
  return (
    depth < METADATA.depth && Object.entries(value).every(([key, item]) => storable(key) && storable(item, depth + 1))
  );
}

/** Checks one document of `file` against the limits and the guideline, and repairs what it can. */
export function repairDocument(raw: RawDocument & { id: string }, file: string, options: ReadOptions): ReadDocument {
  const { guideline } = options;
  const position = { file, line: raw.line, column: 1 };
  const place = (at?: number) =>
    at === undefined || !raw.locate ? position : { file: raw.spanFile ?? file, ...raw.locate(at) };
  if (raw.text.length > 2 * LIMITS.documentCharacters + 1) throw documentTooLong(file, raw.line);
  if (raw.spans.length > MOST_SPANS) throw tooManySpans(file, raw.line);
  const settled = settleOffsets(raw, file, options);
  if (settled.text.length > LIMITS.documentCharacters) throw documentTooLong(file, raw.line);

  const notices = raw.notices ?? [];
  const replace = (value: string, pattern: RegExp) => {
    const clean = value.replace(pattern, '\ufffd');
    if (clean !== value) notices.push({ code: 'bad-character', kind: 'repaired', message: messages.badCharacter });
    return clean;
  };
  const value = replace(settled.text.value, UNSTORABLE);
  const text = value === settled.text.value ? settled.text : new Text(value);

  const spans: RawSpan[] = [];
  for (const span of settled.spans) {
    const { at, tag } = span;
    const label = readLabel(guideline, tag, options.labels);
    if (label === null) {
      notices.push({ code: 'ignored-label', kind: 'left-out', at, message: messages.ignoredLabel(clip(tag)) });
    } else if (span.start === span.end) {
      notices.push({ code: 'empty-span', kind: 'repaired', at, message: messages.emptySpan(clip(tag)) });
    } else spans.push(respelled(guideline, span, label ?? { tag: clip(tag), attributes: {} }));
  }
  const unfit = spans.find(hasBadField);
  if (unfit) throw fileError('bad-field', place(unfit.at).file, place(unfit.at).line, fileMessages.badSpanField);
  const broken = checkSpans(guideline, text, spans);
  const sound = broken.length ? repaired(guideline, text, spans, broken, notices) : spans.sort(byPosition);

  const fields: Omit<TaggedDocument, 'text' | 'spans'> = { id: raw.id };
  for (const name of ['id', 'title', 'kind', 'group'] as const) {
    const field = raw[name];
    if (!field) continue;
    if (field.length > LONGEST[name])
      throw fileError('too-large', file, raw.line, fileMessages.fieldTooLong(name, LONGEST[name]));
    fields[name] = replace(field, NOT_IN_FIELDS);
  }
  if (raw.metadata && Object.keys(raw.metadata).length) {
    if (!storable(raw.metadata) || JSON.stringify(raw.metadata).length > METADATA.units) {
      throw fileError('bad-field', file, raw.line, fileMessages.badMetadata(METADATA.units, METADATA.depth));
    }
    fields.metadata = raw.metadata;
  }
  return {
    document: { ...fields, text: text.value, spans: sound.map(markOf) },
    position,
    notices: notices.map(({ at, ...notice }) => ({ ...notice, position: place(at) })),
    violations: broken.map(({ rule, message, span }) => ({ rule, message, position: place(span.at) })),
  };
}
