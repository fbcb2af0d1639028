import type { Guideline } from '@/lib/core/guideline';
import { sameExtent, type Mark } from '@/lib/core/spans';
import { countLeading } from '@/lib/core/text';
import { LineFeatures } from './features';
import type { Gazetteer } from './gazetteer';
import { mix } from './hash';
import type { IntMap } from './int-map';
import { phraseHash, readDocument, type Line, type Segment } from './reading';
import type { Candidate, SemiCrf } from './semi-crf';
import { valueCases } from './value-features';
import type { ValueClassifier } from './values';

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
  /** If it has a value: the probability of each of its attribute's values, and then of none. */
  valueProbabilities?: Float64Array;
}

export interface Tagging {
  /** In order, apart, and within the guideline's rules. */
  suggestions: Suggestion[];
  /** From 0 to 1: the share of the spans expected in the document about which the model is in doubt. */
  uncertainty: number;
  /** The probability of the edges and tag of each span that was asked about. One that cuts a word is left out. */
  probabilities: Map<Mark, number>;
}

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

  /** `asked` are spans in order and apart, such as an annotator's, whose probability is wanted however small. */
  tag(source: string, asked: Mark[] = []): Tagging {
    const { guideline } = this;
    const reading = readDocument(guideline, this.gazetteer, { text: source, spans: asked });
    const { text, lines } = reading;
    const mayJoin = JOINING.test(text.value);
    const extentOf = ({ tokens }: Line, { from, to }: Segment) => ({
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
    for (const cases of valueCases(guideline, reading, placed)) {
      this.values.weigh(cases).forEach((valueProbabilities, index) => {
        const { mark } = cases[index]!;
        const { name, values } = guideline.attributeOf(mark.tag)!;
        const value = values[valueProbabilities.indexOf(Math.max(...valueProbabilities))];
        if (!value || guideline.tnm(mark.tag, text.of(mark))) return;
        Object.assign(mark, { attributes: { [name]: value.name }, valueProbabilities });
      });
    }

    let [doubt, expected] = [0, 0];
    for (const { probability } of candidates.flat()) {
      doubt += probability * Math.max(0, 1 - probability);
      expected += probability;
    }
    const probabilities = new Map<Mark, number>();
    lines.forEach((line, index) => {
      for (const answer of line.answers) {
        const { from, to, label, mark } = answer;
        const found = candidates[index]!.find((one) => one.from === from && one.to === to && one.label === label);
        if (found && sameExtent(mark, extentOf(line, answer))) probabilities.set(mark, found.probability);
      }
    });
    return { suggestions: placed.flat().map(({ mark }) => mark), uncertainty: doubt / (expected + 1), probabilities };
  }
}
