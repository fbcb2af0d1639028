import type { Guideline } from '@/lib/core/guideline';
import { sameExtent, type Mark } from '@/lib/core/spans';
import { countLeading } from '@/lib/core/text';
import { LineFeatures } from './features';
import type { Gazetteer } from './gazetteer';
import { mix } from './hash';
import type { IntMap } from './int-map';
import { phraseHash, readDocument, type Line } from './reading';
import { type Candidate, type SemiCrf } from './semi-crf';
import { valueCases, type ValueClassifier } from './values';

/** A span is worth suggesting from this probability up: drawing a missed span costs more than rejecting a wrong one. */
const THRESHOLD = 0.3;
const LEAST_PROBABILITY = 0.01;
/** How much the other occurrences of a phrase in the document count toward its probability. */
const ECHO = 0.4;
/** Characters beside which an edge may fall inside a grapheme. */
const JOINING = /[\p{M}\p{Cf}\p{Cs}\u{10000}-\u{10ffff}\u1100-\u11ff\u0d4e\u0e33\u0eb3ﾞﾟ]/u;

export interface Suggestion extends Mark {
  /** The probability that a span has exactly these edges and this tag. */
  confidence: number;
  /** The probability of its attribute's value, if its tag has an attribute. */
  valueConfidence?: number;
}

export interface Tagging {
  /** In order, apart, and within the guideline's rules. */
  suggestions: Suggestion[];
  /** From 0 to 1: the share of the spans expected in the document about which the model is in doubt. */
  uncertainty: number;
  /** The probability of each span, by its `keyOf`. Those below 0.01 are left out. */
  probabilities: Map<string, number>;
}

export const keyOf = ({ start, end, tag }: Omit<Mark, 'attributes'>): string => `${start} ${end} ${tag}`;

/** The spans, apart from each other, with the most probability above the threshold. `candidates` are in order of end. */
function choose(candidates: readonly Candidate[]): Candidate[] {
  const likely = candidates.filter(({ probability }) => probability > THRESHOLD);
  const before = likely.map(({ from }) => countLeading(likely, ({ to }) => to <= from));
  const best = [0];
  likely.forEach(({ probability }, i) => best.push(Math.max(best[i]!, best[before[i]!]! + probability - THRESHOLD)));
  const chosen: Candidate[] = [];
  for (let i = likely.length; i > 0;) {
    if (best[i] === best[i - 1]) i--;
    else {
      chosen.push(likely[i - 1]!);
      i = before[i - 1]!;
    }
  }
  return chosen.reverse();
}

/** Draws each phrase's probability toward that of its likeliest occurrence in the document. */
function echo(lines: readonly Line[], candidates: readonly Candidate[][]): void {
  const keyed = candidates.flatMap((found, i) =>
    found.map((candidate) => ({ candidate, key: mix(phraseHash(lines[i]!, candidate), candidate.label) })),
  );
  const best = new Map<number, number>();
  for (const { candidate, key } of keyed) best.set(key, Math.max(best.get(key) ?? 0, candidate.probability));
  for (const { candidate, key } of keyed) candidate.probability += ECHO * (best.get(key)! - candidate.probability);
}

/** A trained model. `Learner` makes one, and `model-file.ts` stores it. */
export class Tagger {
  constructor(
    readonly guideline: Guideline,
    readonly gazetteer: Gazetteer,
    readonly memory: IntMap,
    readonly crf: SemiCrf,
    readonly values: ValueClassifier,
  ) {}

  tag(source: string): Tagging {
    const { guideline } = this;
    const reading = readDocument(guideline, this.gazetteer, { text: source, spans: [] });
    const { text, lines } = reading;
    const mayJoin = JOINING.test(text.value);
    const extentOf = ({ tokens }: Line, { from, to }: Candidate) => ({
      start: tokens[from]!.start,
      end: tokens[to - 1]!.end,
    });
    const candidates = lines.map((line) =>
      this.crf
        .candidates(new LineFeatures(line, this.memory), LEAST_PROBABILITY)
        .filter(({ label }) => guideline.tags[label]!.name !== guideline.pendingTag),
    );
    echo(lines, candidates);
    const placed = lines.map((line, index) =>
      choose(candidates[index]!)
        .map((candidate) => {
          const { name } = guideline.tags[candidate.label]!;
          const confidence = Math.min(1, candidate.probability);
          const mark: Suggestion = { ...extentOf(line, candidate), tag: name, attributes: {}, confidence };
          return { ...candidate, mark };
        })
        .filter(({ mark }) => !mayJoin || sameExtent(mark, text.snap(mark))),
    );
    for (const item of valueCases(guideline, reading, placed)) {
      const { value, probability } = this.values.choose(item, text.of(item.mark));
      if (value) item.mark.attributes[guideline.attributeOf(item.mark.tag)!.name] = value;
      Object.assign(item.mark, { valueConfidence: probability });
    }

    let [doubt, expected] = [0, 0];
    for (const { probability } of candidates.flat()) {
      doubt += probability * Math.max(0, 1 - probability);
      expected += probability;
    }
    const likely = new Map(
      candidates.flatMap((found, i) =>
        found.map((one) => [
          keyOf({ ...extentOf(lines[i]!, one), tag: guideline.tags[one.label]!.name }),
          one.probability,
        ]),
      ),
    );
    return {
      suggestions: placed.flat().map(({ mark }) => mark),
      uncertainty: doubt / (expected + 1),
      probabilities: likely,
    };
  }
}
