import { proposeValue } from '@/lib/core/cues';
import type { Guideline } from '@/lib/core/guideline';
import type { Mark } from '@/lib/core/spans';
import { discourseFeatures } from './discourse';
import { kindOf } from './gazetteer';
import { hashOf, mix } from './hash';
import { phraseHash, type Line, type Reading } from './reading';

type Placed = Line['answers'][number];

/** A span whose tag has an attribute, and its features. */
export interface ValueCase {
  mark: Mark;
  features: Int32Array;
}

/** The feature of a span to which the guideline's cues give `value`. */
export const cueFeature = (value: string) => mix(200, hashOf(value));
const PREDICATE = /^(?:動詞自立|形容詞自立|ed|auxiliary)/;
/** What joins the members of a list. */
const GLUE = /^(?:[,、・/()]|や|と|および|及び|または|あるいは|and|or|an?|the)$/;
const HEADING = /^[【[<]([^】\]>]{1,12})[】\]>]|^([^:,、。\d]{2,16}):/;
/** How many words on each side of a span count as its surroundings. */
const REACH = 14;

/** The cases of each line. `placed` holds each line's spans: the document's own, or those just proposed. */
export function valueCases(
  guideline: Guideline,
  reading: Reading,
  placed: readonly (readonly Placed[])[],
): ValueCase[][] {
  const marks = placed.flat().map(({ mark }) => mark);
  const discourse = discourseFeatures(reading.lines);
  let heading = 0;
  return reading.lines.map((line, lineIndex) => {
    const { tokens } = line;
    const title = HEADING.exec(line.plain.trimStart());
    if (title) heading = hashOf((title[1] ?? title[2]!).toLowerCase());
    const spans = placed[lineIndex]!;
    if (!spans.some(({ mark }) => guideline.attributeOf(mark.tag))) return [];
    // The sentence with each span as one item, so that a predicate is as near to every member of a list.
    const items: { hash: number; lemma: number; isPredicate: boolean; isGlue: boolean; span?: Placed }[] = [];
    for (let i = 0, next = 0; i < tokens.length;) {
      const span = spans[next]?.from === i ? spans[next++] : undefined;
      const { hash, lemma, speech, word } = tokens[i]!;
      if (span) items.push({ hash: span.label + 2, lemma: span.label + 2, isPredicate: false, isGlue: true, span });
      else items.push({ hash, lemma, isPredicate: PREDICATE.test(speech), isGlue: GLUE.test(word) });
      i = span?.to ?? i + 1;
    }
    const hashAt = (i: number) => items[i]?.hash ?? 1;
    const lemmaAt = (i: number) => items[i]?.lemma ?? 1;
    const place = Math.floor((lineIndex * 5) / reading.lines.length);
    const ending = items.at(-1)!.hash;

    return items.flatMap(({ span }, at) => {
      if (!span || !guideline.attributeOf(span.mark.tag)) return [];
      const { mark, from, to } = span;
      const features = [...discourse[lineIndex]!];
      const add = (template: number, ...values: number[]) => features.push(values.reduce(mix, template));
      const seek = (step: number, test: (item: (typeof items)[number]) => boolean) => {
        let i = at + step;
        while (items[i] && !test(items[i]!)) i += step;
        return i;
      };
      const proposal = proposeValue(guideline, reading.text, mark, marks);
      const proposed = hashOf(proposal?.value ?? '');
      features.push(cueFeature(proposal?.value ?? ''));
      add(1, span.label);
      add(2, span.label, proposed, Number(Boolean(proposal?.cue)));
      add(3, proposed, proposal?.cue ? hashOf(reading.text.of(proposal.cue).toLowerCase()) : 0);
      add(4, proposed, proposal?.cue ? Math.clz32(Math.abs(proposal.cue.start - mark.end)) : 0);
      add(5, phraseHash(line, span));
      add(6, tokens[from]!.hash);
      add(7, tokens[to - 1]!.hash);
      add(8, tokens[Math.max(from, to - 2)]!.hash, tokens[to - 1]!.hash);
      add(9, hashOf(tokens[to - 1]!.word.slice(-1)));
      for (let i = from; i < to; i++) add(10, tokens[i]!.lemma);
      for (const pattern of line.patterns) {
        if (pattern.from < to && from < pattern.to)
          add(11, pattern.label, Number(pattern.to - pattern.from === to - from));
      }
      add(12, hashOf(guideline.tnm(mark.tag, reading.text.of(mark)) ?? ''));
      add(13, heading);
      add(19, proposed, discourse[lineIndex]![0]!);
      for (const { label } of spans.slice(Math.max(0, spans.indexOf(span) - REACH), spans.indexOf(span) + REACH))
        add(20, label);
      add(14, place);
      add(15, Number(lineIndex < 2), Number(lineIndex >= reading.lines.length - 2), lemmaAt(items.length - 2));
      add(16, ending, hashAt(items.length - 2), hashAt(items.length - 3));
      add(17, hashAt(items.length - 2), hashAt(items.length - 3), hashAt(items.length - 4));
      add(18, Number(spans.some((other) => other.mark.tag !== mark.tag && other.from < from)), hashAt(0));
      for (const step of [1, -1]) {
        const side = step * 100;
        for (const first of new Set([at + step, seek(step, (item) => !item.isGlue)])) {
          add(side + 1, hashAt(first));
          add(side + 2, hashAt(first), lemmaAt(first + step));
          add(side + 3, hashAt(first), lemmaAt(first + step), lemmaAt(first + 2 * step));
          add(side + 4, lemmaAt(first + step));
        }
        const predicate = seek(step, (item) => item.isPredicate);
        add(side + 5, lemmaAt(predicate));
        add(side + 6, lemmaAt(predicate), lemmaAt(predicate + 1), lemmaAt(predicate + 2));
        add(side + 7, lemmaAt(predicate - 1), lemmaAt(predicate));
        const neighbour = items[seek(step, (item) => Boolean(item.span))]?.span;
        if (neighbour)
          add(
            side + 8,
            tokens[neighbour.to - 1]!.hash,
            Math.min(3, Math.max(neighbour.from - to, from - neighbour.to)),
          );
        for (let d = 1; d <= REACH && items[at + d * step]; d++) {
          const { lemma, hash } = items[at + d * step]!;
          if (d <= (step > 0 ? 5 : 6)) add(side + 9, lemma, Number(d <= 5));
          if (kindOf(hash)) add(side + 10, kindOf(hash), Number(d <= 5));
        }
      }
      return { mark, features: new Int32Array(new Set(features)) };
    });
  });
}
