import type { Bank, BankRow, Label } from '../bank';
import { Ranker, type Narrowing } from '../ranker';
import type { AskList } from './chat';
import { narrowRows, retrieve, termsOf } from './retrieval';
import type { Embed } from './vectors';

export const DEPTHS = [1, 5, 10] as const;
const DEEPEST = Math.max(...DEPTHS);

export interface Answer {
  /** The terms given at each of `DEPTHS`. A method that does not rank has only the first. */
  terms: string[][];
  /** The scores behind the first answer, where the method has any. */
  distribution?: Label[];
}

/** A way to normalize: an answer for each text, from the terms in scope. */
export type Method = (texts: readonly string[], scope: Narrowing) => Promise<Answer[]>;

/** The paper's: the terms of the k nearest entries. One soft-labelled entry may give several. */
export function byRetrieval(rows: readonly BankRow[], embed: Embed): Method {
  return async (texts, scope) =>
    (await retrieve(narrowRows(rows, scope), texts, embed, DEEPEST)).map((entries) => ({
      terms: DEPTHS.map((depth) => termsOf(entries.slice(0, depth))),
      distribution: entries[0]?.labels ?? [],
    }));
}

/** Ours: exactly k terms. */
export function byRanker(banks: readonly Bank[]): Method {
  return (texts, scope) => {
    const ranker = new Ranker(banks, scope).calibrate();
    const rankings = texts.map((text) => ranker.rank({ text }, { top: DEEPEST }));
    return Promise.resolve(
      rankings.map((found) => ({
        terms: DEPTHS.map((depth) => found.slice(0, depth).map(({ term }) => term)),
        distribution: found,
      })),
    );
  };
}

/** For each finding that `findingsOf` marks in a text, the term whose name is nearest. */
export function byTagging(rows: readonly BankRow[], embed: Embed, findingsOf: (text: string) => string[]): Method {
  return async (texts, scope) => {
    const terms = new Set(narrowRows(rows, scope).flatMap(({ labels }) => labels.map(({ term }) => term)));
    const names = [...terms].map((term) => ({ phrase: term, labels: [{ term, score: 1 }] }));
    const findings = texts.map(findingsOf);
    const matches = await retrieve(names, findings.flat(), embed, 1);
    return findings.map(({ length }) => ({ terms: [termsOf(matches.splice(0, length).flat())] }));
  };
}

const CODER = 'あなたは診療情報の担当者です。患者の文章にある症状を、日本語の標準病名に直します。';

/** A language model with no dictionary. In the targeted setting it is given the terms. */
export function byLanguageModel(ask: AskList): Method {
  return async (texts, { terms }) => {
    const choice = terms ? `次の中からだけ選んでください: ${terms.join('、')}\n` : '';
    const answers: Answer[] = [];
    for (const text of texts) {
      const listed = await ask(
        CODER,
        `${choice}「- 」で始まる行に病名を 1 つずつ書き、ほかには何も書かないでください。\n\n文章: ${text}`,
        0,
      );
      answers.push({ terms: [[...new Set(listed)].filter((term) => !terms || terms.includes(term))] });
    }
    return answers;
  };
}
