import type { TaggedDocument } from '@/lib/core/document';
import type { Guideline } from '@/lib/core/guideline';
import { LineFeatures, patternFeature, termFeature, TOKEN_BIAS } from './features';
import { Gazetteer } from './gazetteer';
import { seededRandom, shuffled } from './hash';
import { remember } from './memory';
import { readDocument, TNM, type Line, type Reading } from './reading';
import { SemiCrf } from './semi-crf';
import { Tagger } from './tagger';
import { valueCases } from './value-features';
import { ValueClassifier } from './values';

export type TrainingDocument = Pick<TaggedDocument, 'text' | 'spans' | 'group'>;

/** The passes over `size` tokens: 10 for a few dozen reports, and 3 from a few hundred on. */
const epochsFor = (size: number) => Math.max(3, Math.min(10, Math.round(1500 / Math.sqrt(size))));
/** On a few dozen documents the order of the lessons sways a model, so the weights of several runs are averaged. */
const runsFor = (documents: number, size: number) => (documents >= 20 && size < 15_000 ? 6 : 1);
/** The share of the passes that visit a shipped example, which falls as the user's own text grows. */
const exampleShare = (characters: number) => (characters ? Math.max(0.1, Math.min(0.5, 10_000 / characters)) : 1);
/** Features take 300 bytes a token, so beyond this many tokens they are made afresh on each pass. */
const KEPT_TOKENS = 100_000;

export interface LearnerOptions {
  gazetteer?: Gazetteer;
  /** Tagged documents to start from, such as those that ship with the guideline. */
  examples?: readonly TrainingDocument[];
}

/** Trains taggers. It reads each document object once, however many models that document goes into. */
export class Learner {
  readonly #gazetteer: Gazetteer;
  readonly #examples: readonly TrainingDocument[];
  readonly #readings = new WeakMap<TrainingDocument, Reading>();

  constructor(
    readonly guideline: Guideline,
    { gazetteer = new Gazetteer(), examples = [] }: LearnerOptions = {},
  ) {
    this.#gazetteer = gazetteer;
    this.#examples = examples;
  }

  #read(document: TrainingDocument): Reading {
    let reading = this.#readings.get(document);
    if (!reading) this.#readings.set(document, (reading = readDocument(this.guideline, this.#gazetteer, document)));
    return reading;
  }

  /** The examples that go into a model: those whose text is in neither its documents nor those it must not see. */
  examplesFor(...documents: (readonly Pick<TrainingDocument, 'text'>[])[]): TrainingDocument[] {
    const texts = new Set(documents.flat().map(({ text }) => text));
    return this.#examples.filter(({ text }) => !texts.has(text));
  }

  /** The same documents always give the same model. It learns nothing from an example with a text of `unseen`. */
  train(documents: readonly TrainingDocument[], unseen: readonly Pick<TrainingDocument, 'text'>[] = []): Tagger {
    const { guideline } = this;
    const examples = this.examplesFor(documents, unseen);
    const shareOfExamples = exampleShare(documents.reduce((sum, { text }) => sum + text.length, 0));
    const parts = new Map<unknown, { lines: Line[]; share: number }>();
    const cases = [...examples, ...documents].flatMap((document, index) => {
      const share = index < examples.length ? shareOfExamples : 1;
      const reading = this.#read(document);
      const key = (index >= examples.length && document.group) || index;
      if (!parts.has(key)) parts.set(key, { lines: [], share });
      for (const line of reading.lines) parts.get(key)!.lines.push(line);
      const answers = reading.lines.map((line) => line.answers);
      return valueCases(guideline, reading, answers)
        .flat()
        .map(({ mark, features }) => ({ mark, features, share }));
    });
    const values = new ValueClassifier(guideline);
    values.learn(cases);

    const memory = remember(
      [...parts.values()].map(({ lines }) => lines),
      guideline.tags.length,
    );
    let room = KEPT_TOKENS;
    const lessons = [...parts.values()].flatMap(({ lines, share }) => {
      const others = memory.without(lines);
      // Only examples have a share below 1, and only beside the user's own text.
      const isForeign = share < 1;
      return lines.map((line) => {
        const make = () => new LineFeatures(line, others, isForeign);
        const { length } = line.tokens;
        return { length, share, make, kept: (room -= length) > 0 ? make() : undefined };
      });
    });
    const crf = new SemiCrf(guideline.tags.length);
    const { layers } = crf;
    const size = lessons.reduce((sum, { length, share }) => sum + length * share, 0);
    const epochs = epochsFor(size);
    const random = seededRandom(1);
    for (let run = 0; run < runsFor(documents.length, size); run++) {
      this.#restart(crf);
      for (let epoch = 1; epoch <= epochs; epoch++) {
        for (const { kept, make, share } of shuffled(lessons, random)) {
          if (random() < share) crf.learn(kept ?? make(), random);
        }
        if (epoch > epochs / 2) for (const weights of layers) weights.snapshot();
      }
    }
    for (const weights of layers) weights.settle();
    return new Tagger(guideline, this.#gazetteer, memory.all, crf, values);
  }

  /** Goes back to what holds under any guideline: most runs of words are no span, a bank's terms are, and so are TNM stages. */
  #restart(crf: SemiCrf): void {
    const { tags, data } = this.guideline;
    for (const weights of crf.layers) weights.clear();
    const conceptTag = tags.findIndex((tag) => tag.concepts);
    crf.tokens.assume(TOKEN_BIAS, tags.length, -3);
    // With no examples, the banks are all that there is to go by.
    if (conceptTag >= 0) crf.spans.assume(termFeature(2), conceptTag, this.#examples.length ? 3 : 5);
    if (data.tnm)
      crf.spans.assume(
        patternFeature(TNM),
        tags.findIndex((tag) => tag.name === data.tnm?.tag),
        4,
      );
  }
}
