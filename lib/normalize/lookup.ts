import { FoldedText, termKey } from '@/lib/core/fold';
import { covers, sameExtent } from '@/lib/core/spans';
import { Text, type Extent } from '@/lib/core/text';
import type { DictionaryMatch, Lookup } from './candidate';
import type { Indexes } from './evidence';
import type { Entry, Lexicon, Term } from './lexicon';
import type { Suggestion } from './mentions';
import { ONE_RUN, stem } from './stem';

/** Two or three kana occur by chance in any sentence. */
const CHANCE_KANA = /^[ぁ-ゖー]{1,3}$/;

function matchOf({ phrase, bank, labels }: Entry, { start, end }: Extent): DictionaryMatch {
  return { start, end, phrase, bank: bank.name, term: labels[0]?.term.name, icd10: labels[0]?.term.icd10 };
}

/** Every dictionary phrase in `text` that cuts no word of letters or katakana, longest first. */
function allMatches(lexicon: Lexicon, text: string): DictionaryMatch[] {
  const folded = new FoldedText(text);
  const original = new Text(text);
  const splitsRun = (at: number) => at > 0 && ONE_RUN.test(original.slice(at - 1, at + 1).normalize('NFKC'));
  const found: DictionaryMatch[] = [];
  for (const { from, to, entry } of lexicon.scan(folded.value)) {
    const extent = folded.original(from, to);
    if (splitsRun(extent.start) || splitsRun(extent.end)) continue;
    const words = original.of(extent);
    if (CHANCE_KANA.test(words) && words !== entry.labels[0]?.term.name) continue;
    found.push(matchOf(entry, extent));
  }
  return found.sort((a, b) => b.end - b.start - (a.end - a.start) || a.start - b.start || +!a.term - +!b.term);
}

/** The dictionary phrases of a text, left to right. Of two that overlap, the longer stays. */
export function findTerms(lexicon: Lexicon, text: string): DictionaryMatch[] {
  const taken = new Uint8Array(text.length);
  return allMatches(lexicon, text)
    .filter(({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end))
    .sort((a, b) => a.start - b.start);
}

/** No phrase that is sought inside a text reaches further than this from any part of it. */
const REACH = 64;

export function lookUp(lexicon: Lexicon, text: string, extent: Extent): Lookup {
  const whole = new Text(text);
  const from = Math.max(0, extent.start - REACH);
  const around = allMatches(lexicon, whole.slice(from, extent.start + REACH))
    .map((match) => ({ ...match, start: match.start + from, end: match.end + from }))
    .find((match) => covers(match, extent) && !sameExtent(match, extent));
  const entries = lexicon.exact(whole.of(extent));
  const exact = entries.find(({ labels }) => labels.length > 0) ?? entries[0];
  return { exact: exact && matchOf(exact, extent), around };
}

const MOST_SEARCHED = 5000;

/** Terms by a part of their name or of a phrase, or by the start of their code. */
export function searchTerms({ lexicon, index }: Indexes, text: string): Suggestion[] {
  const found = new Map<Term, Suggestion>();
  const offer = (term: Term, entry: Entry, fit: number) => {
    const score = fit * (0.9 + 0.1 * Math.min(1, Math.log1p(term.variants.length) / 4));
    if (score > (found.get(term)?.score ?? 0)) found.set(term, { term, entry, score });
  };
  if (/^[a-z]\d\d(\.?\d{0,2})$/.test(termKey(text))) {
    const code = termKey(text)
      .toUpperCase()
      .replace(/^(...)\.?(?=\d)/, '$1.');
    for (const term of lexicon.terms.values()) {
      if (term.icd10?.startsWith(code)) offer(term, term.own, term.icd10 === code ? 0.9 : 0.8);
    }
  }
  const words = stem(text);
  const near = [...index.entriesNear(words).subarray(0, MOST_SEARCHED)].map((id) => lexicon.entries[id]!);
  for (const entry of [...lexicon.exact(text), ...near]) {
    if (!entry.stem.includes(words)) continue;
    const fit = (words.length / entry.stem.length) ** 0.5;
    for (const { term, share } of entry.labels)
      offer(term, entry, fit * (term.own === entry ? 1 : 0.85 * share ** 0.5));
  }
  return [...found.values()].sort((a, b) => b.score - a.score);
}
