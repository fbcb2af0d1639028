import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import type { TaggedDocument } from '@/lib/core/document';
import type { Mark } from '@/lib/core/spans';
import { readDocuments } from '@/lib/formats/read';
import type { Bank } from '@/lib/normalize/bank';
import { readBankFile } from '@/lib/normalize/bank-file';
import { seededRandom, shuffled } from '@/lib/tagger/hash';
import { packModel } from '@/lib/tagger/model-file';
import { scoreSpans } from '@/lib/tagger/score';
import { starterLearner } from '@/lib/tagger/starter';
import { timed, type Benchmark, type Figure } from '../figure';

type Part = (
  report: (figure: Figure) => void,
  read: (name: string) => Promise<TaggedDocument[]>,
  bank: Bank,
) => Promise<void>;

const TARGETS: Record<string, { f1: number; certainty?: number; actions?: number }> = {
  'rr-ja': { f1: 0.85, certainty: 0.96, actions: 1.25 },
  'cr-ja': { f1: 0.73, certainty: 0.9, actions: 1.45 },
  'rr-en': { f1: 0.62 },
  'cr-en': { f1: 0.56 },
};

const score = (test: TaggedDocument[], offer: (text: string, index: number) => Mark[]) =>
  scoreSpans(
    guideline,
    test.map(({ text, spans }, index) => ({ gold: spans, offered: offer(text, index) })),
  );

/** Each copy of the corpus has other kanji in a third of the places, so that the vocabulary keeps growing. */
const scale: Part = async (report, read, bank) => {
  const source = await read('cr-ja-train');
  const documents = Array.from({ length: 2000 }, (_, index) => {
    const { text, spans } = source[index % source.length]!;
    const copy = Math.floor(index / source.length);
    const vary = (kanji: string) =>
      (kanji.charCodeAt(0) + copy) % 3 ? kanji : String.fromCharCode(kanji.charCodeAt(0) + copy);
    return { text: text.replace(/[一-鼻]/g, vary), spans };
  });
  const milliseconds = await timed(async () => packModel((await starterLearner(guideline, [bank])).train(documents)));
  report({ name: 'training on 2,000 case reports', value: milliseconds / 1000, unit: 's', atMost: 120 });
  report({
    name: 'peak memory of that process',
    value: process.resourceUsage().maxRSS / 1024,
    unit: 'MiB',
    atMost: 1024,
  });
};

/** Both sides are timed from documents and a bank in memory to a model. Tagging is timed on documents new to the model. */
const speed: Part = async (report, read, bank) => {
  const [train, test] = [await read('cr-ja-train'), await read('cr-ja-test')];
  const input = JSON.stringify({ train, test, terms: bank.rows.map(({ phrase }) => phrase) });
  const python = process.env.SHOKEN_PYTHON ?? 'python3';
  const output = execFileSync(python, [join(import.meta.dirname, '../crfsuite.py')], { input, encoding: 'utf8' });
  const rival = JSON.parse(output) as { seconds: number; spans: Mark[][] };
  const learner = await starterLearner(guideline, [bank]);
  const started = performance.now();
  const tagger = learner.train(train);
  const seconds = (performance.now() - started) / 1000;
  report({ name: 'cr-ja: F1 of python-crfsuite', value: score(test, (_, index) => rival.spans[index]!).total.f1 });
  report({ name: 'cr-ja: training python-crfsuite', value: rival.seconds, unit: 's' });
  report({ name: 'cr-ja: training Shoken', value: seconds, unit: 's' });
  report({ name: "cr-ja: Shoken's share of python-crfsuite's time", value: seconds / rival.seconds, atMost: 0.5 });
  const texts = [test, test, test].flat().map(({ text }) => text);
  const milliseconds = await timed(() => texts.forEach((text) => tagger.tag(text)));
  report({
    name: 'cr-ja: tagging',
    value: (texts.join('').length * 1000) / milliseconds,
    unit: 'characters/s',
    atLeast: 30_000,
  });
};

const accuracy: Part = async (report, read, bank) => {
  const learner = await starterLearner(guideline, [bank]);
  const untrained = learner.train([]);
  for (const [name, target] of Object.entries(TARGETS)) {
    const [train, test] = [await read(`${name}-train`), await read(`${name}-test`)];
    const drawn = shuffled(train, seededRandom(1));
    for (const size of [0, 5, 20]) {
      const tagger = size ? learner.train(drawn.slice(0, size)) : untrained;
      report({
        name: `${name}: F1 with ${size} documents`,
        value: score(test, (text) => tagger.tag(text).suggestions).total.f1,
      });
    }
    const tagger = learner.train(train);
    const { total, attributes, actions } = score(test, (text) => tagger.tag(text).suggestions);
    const certainty = attributes.find(({ attribute }) => attribute === 'certainty')?.accuracy ?? 0;
    report({ name: `${name}: F1 with all ${train.length} documents`, value: total.f1, atLeast: target.f1 });
    report({ name: `${name}: certainty`, value: certainty, atLeast: target.certainty });
    report({ name: `${name}: actions for each span`, value: actions.withSuggestions, atMost: target.actions });
    report({ name: `${name}: actions for each span, by hand`, value: actions.byHand });
  }
};

/** In the order of running. `speed` comes first, so that no other part has warmed it up. */
const PARTS = { speed, scale, accuracy };

/** `npm run bench -- tagger DATA [speed] [scale] [accuracy]`. `speed` needs python-crfsuite in `SHOKEN_PYTHON`. */
export const run: Benchmark = async (report, [data, ...parts]) => {
  if (!data || parts.some((part) => !(part in PARTS))) {
    throw new Error(
      'Usage: npm run bench -- tagger DATA [speed] [scale] [accuracy], where DATA holds medtxt/ and banks/',
    );
  }
  const read = async (name: string) => {
    const documents: TaggedDocument[] = [];
    for await (const { document } of readDocuments([join(data, `medtxt/${name}.xml`)], { guideline }))
      documents.push(document);
    return documents;
  };
  const bank = await readBankFile(join(data, 'banks/manbyo.csv'));
  for (const [name, part] of Object.entries(PARTS))
    if (!parts.length || parts.includes(name)) await part(report, read, bank);
};
