import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import * as z from 'zod';
import { termKey } from '@/lib/core/fold';
import { codeStartsWith, type BankRow } from '../bank';
import type { AskList } from './chat';
import type { HardRow } from './soft-labels';

const PERSONAS = {
  general: '日本で暮らす大人の患者として答えてください。丁寧な言い方も、くだけた言い方もします。',
  child: '日本で暮らす幼い患者として答えてください。やさしい言葉とひらがなで話します。',
  elderly: '日本で暮らす年配の患者として答えてください。昔ながらの言い方や方言もまじります。',
};
const PHRASES_EACH = 3;
const LONGEST_PHRASE = 300;

const promptFor = ({ phrase, term }: HardRow) =>
  [
    `カルテに「${phrase}」（標準病名: ${term}）と書かれる症状が、あなたにあります。`,
    `診察室でそれをどう訴えるか、${PHRASES_EACH} 通り書いてください。`,
    '専門用語は避け、この症状だけを自分のこととして話します。場所や場面を添えてもかまいません。',
    '擬音語や短い一言も使い、言い回しを互いに変えてください。',
    '「- 」で始まる行に 1 つずつ書き、ほかには何も書かないでください。',
  ].join('\n');

/** Without the repeats of a pair of phrase and term, in any width or kana. */
export function withoutDuplicates(rows: readonly HardRow[]): HardRow[] {
  const seen = new Set<string>();
  return rows.filter(({ phrase, term }) => seen.size < seen.add(`${term}\t${termKey(phrase)}`).size);
}

/** A dictionary's terms under an ICD-10 prefix: each once by its own name, or with each of its surface forms. */
export function seedsOf(rows: readonly BankRow[], icd: string, surfaces: boolean): HardRow[] {
  return withoutDuplicates(
    rows.flatMap((row) =>
      row.labels
        .filter(({ icd10 }) => codeStartsWith(icd10, icd))
        .map(({ term, icd10 }) => ({ phrase: surfaces ? row.phrase : term, term, icd10 })),
    ),
  );
}

const answerSchema = z.object({ key: z.string(), phrases: z.array(z.string()) });

/** A last line that a crash cut short is dropped. */
function readJournal(file: string): Map<string, string[]> {
  if (!existsSync(file)) return new Map();
  const bytes = readFileSync(file);
  const end = bytes.lastIndexOf('\n') + 1;
  truncateSync(file, end);
  const lines = bytes.toString('utf8', 0, end).split('\n').filter(Boolean);
  return new Map(lines.map((line) => answerSchema.parse(JSON.parse(line))).map(({ key, phrases }) => [key, phrases]));
}

export interface GenerateOptions {
  ask: AskList;
  /** Each answer is added to this file as it comes, and is not asked for again. */
  journal: string;
  /** How many requests are open at once. */
  parallel: number;
  onProgress?: (done: number, total: number) => void;
}

/** Three phrases for each seed and persona. `unanswered` requests got none, and the next run repeats them. */
export async function generatePhrases(
  seeds: readonly HardRow[],
  { ask, journal, parallel, onProgress }: GenerateOptions,
): Promise<{ rows: HardRow[]; unanswered: number }> {
  const answers = readJournal(journal);
  const requests = seeds.flatMap((seed) =>
    Object.entries(PERSONAS).map(([persona, role]) => ({
      seed,
      persona,
      role,
      key: [seed.term, seed.phrase, persona].join('\t'),
    })),
  );
  const open = requests.filter(({ key }) => !answers.has(key));
  let done = requests.length - open.length;
  const failures: unknown[] = [];
  const work = async () => {
    for (let next; failures.length === 0 && (next = open.shift()); onProgress?.(++done, requests.length)) {
      const listed = await ask(next.role, promptFor(next.seed), 1);
      const phrases = listed.filter((phrase) => phrase.length <= LONGEST_PHRASE).slice(0, PHRASES_EACH);
      if (phrases.length === 0) continue;
      answers.set(next.key, phrases);
      appendFileSync(journal, `${JSON.stringify({ key: next.key, phrases })}\n`);
    }
  };
  // After a failure, the requests that are open still finish and are kept.
  await Promise.all(Array.from({ length: parallel }, () => work().catch((error) => failures.push(error))));
  if (failures.length > 0) throw failures[0];

  const rows = requests.flatMap(({ seed, persona, key }) =>
    (answers.get(key) ?? []).map((phrase) => ({ ...seed, phrase, persona })),
  );
  return { rows: withoutDuplicates(rows), unanswered: requests.filter(({ key }) => !answers.has(key)).length };
}
