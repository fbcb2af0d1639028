import type { Bank } from '@/lib/normalize/bank';
import { hashOf, mix } from './hash';
import { IntMap } from './int-map';
import english from './lexicon/en.json';
import japanese from './lexicon/ja.json';
import { phraseForm } from './tokens';

const AFFIX_LENGTH = 4;
const [STARTS, ENDS] = [1, 2];

/** Each kind of word in the lexicon lists its words, apart by spaces. `_` stands for a space within one. */
const lexicon = new IntMap();
for (const [kind, words] of [...Object.entries(japanese), ...Object.entries(english)]) {
  for (const word of words.split(' ')) {
    const form = phraseForm(word.replaceAll('_', ''));
    for (const variant of /^[a-z]{4,}$/.test(form) ? [form, `${form}s`] : [form]) {
      if (!lexicon.get(hashOf(variant))) lexicon.set(hashOf(variant), hashOf(kind));
    }
  }
}

/** The kind of word (a body site, a drug…) that the lexicon gives a phrase, as a hash, or 0. */
export const kindOf = (phrase: number): number => lexicon.get(phrase);

/** What the concept banks say of a phrase, by its hash. It holds no text. */
export class Gazetteer {
  constructor(readonly table = new IntMap()) {}

  static of(banks: readonly Bank[]): Gazetteer {
    const table = new IntMap();
    const count = (side: number, affix: string) => {
      const key = mix(side, hashOf(affix));
      table.set(key, table.get(key) + 1);
    };
    for (const { phrase, labels, persona } of banks.flatMap(({ rows }) => rows)) {
      // What a patient says is a sentence, not a term.
      if (persona) continue;
      const icd10 = labels[0]?.icd10;
      const form = phraseForm(phrase);
      const known = table.get(hashOf(form));
      if (form && (!known || icd10)) table.set(hashOf(form), icd10 ? 2 : 1);
      for (let length = 1; !known && length <= AFFIX_LENGTH && length < form.length; length++) {
        count(STARTS, form.slice(0, length));
        count(ENDS, form.slice(-length));
      }
    }
    return new Gazetteer(table);
  }

  /** 2 for a term with a code, 1 for one without, and 0 for anything else. */
  entry(phrase: number): number {
    return this.table.get(phrase);
  }

  /** Roughly how many terms start and how many end with a word, as one small number. */
  affixes(word: string): number {
    const scale = (side: number, affix: string) => (33 - Math.clz32(this.table.get(mix(side, hashOf(affix))))) >> 1;
    return scale(STARTS, word.slice(0, AFFIX_LENGTH)) * 16 + scale(ENDS, word.slice(-AFFIX_LENGTH));
  }
}
