import { IntMap } from './int-map';
import { phraseHash, phrasesOf, type Line } from './reading';

type Counts = Map<number, number[]>;

/**
 * How each tagged phrase was treated wherever it stood. A phrase's counts are one for each tag, then its
 * occurrences inside a longer span, then all its occurrences.
 */
function countPhrases(lines: readonly Line[], tagCount: number, known: IntMap): Counts {
  const counts: Counts = new Map();
  for (const line of lines) {
    for (const phrase of phrasesOf(line, (hash) => known.get(hash) && hash)) {
      let row = counts.get(phrase.label);
      if (!row) counts.set(phrase.label, (row = new Array<number>(tagCount + 2).fill(0)));
      const around = line.answers.find(({ from, to }) => from <= phrase.from && phrase.to <= to);
      if (around) row[around.to - around.from === phrase.to - phrase.from ? around.label : tagCount]!++;
      row[tagCount + 1]!++;
    }
  }
  return counts;
}

/** The usual tag of a phrase in the low byte, and above it how usual that is. 0 if it was never tagged. */
function summary(counts: readonly number[]): number {
  const tags = counts.slice(0, -2);
  const most = Math.max(...tags);
  if (most === 0) return 0;
  const share = most / counts.at(-1)!;
  const grade = share > 0.75 ? (most > 2 ? 4 : 3) : share > 0.4 ? 2 : share > 0.15 ? 1 : 0;
  return (grade << 8) | (tags.indexOf(most) + 1);
}

/**
 * The phrases that the training documents tag. While learning, a part of the documents sees only what the other
 * parts tag (`without`), or the model would trust its memory far more than it can on a new document.
 */
export function remember(parts: readonly (readonly Line[])[], tagCount: number) {
  const known = new IntMap();
  for (const line of parts.flat()) for (const answer of line.answers) known.set(phraseHash(line, answer), 1);
  const totals = countPhrases(parts.flat(), tagCount, known);
  const all = new IntMap();
  for (const [hash, counts] of totals) if (summary(counts)) all.set(hash, summary(counts));
  const without = (part: readonly Line[]) => {
    const others = new IntMap();
    for (const [hash, own] of countPhrases(part, tagCount, known)) {
      const value = summary(totals.get(hash)!.map((count, index) => count - own[index]!));
      if (value) others.set(hash, value);
    }
    return others;
  };
  return { all, without };
}
