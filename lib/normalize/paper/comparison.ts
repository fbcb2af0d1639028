import { lungGuideline } from '@/guidelines/lung-2020';
import { Text } from '@/lib/core/text';
import { starterLearner } from '@/lib/tagger/starter';
import type { Bank, Label } from '../bank';
import { loadStarterBank } from '../starter';
import type { AskList } from './chat';
import { byLanguageModel, byRanker, byRetrieval, byTagging, type Method } from './methods';
import { withHardLabels } from './soft-labels';
import type { Embed } from './vectors';

export interface Comparison {
  /** The phrase bank. Without it, the starter bank's patient phrases. */
  soft?: Bank;
  /** Its hard labels, where they are a file of their own. */
  hard?: Bank;
  baseline?: Bank;
  /** Further dictionaries, which count only among "all banks". */
  others?: Bank[];
  /** Without it, the paper's methods are left out. */
  embed?: Embed;
  ask?: AskList;
}

/** A bank with no codes at all, as JPPB may be, counts as lying wholly under the prefix. */
export function placedUnder(prefix: string, bank: Bank): Bank {
  if (bank.rows.some(({ labels }) => labels.some(({ icd10 }) => icd10))) return bank;
  const place = (label: Label) => ({ ...label, icd10: prefix.normalize('NFKC').toUpperCase() });
  const rows = bank.rows.map((row) => ({
    ...row,
    labels: row.labels.map(place),
    writtenFor: row.writtenFor && place(row.writtenFor),
  }));
  return { ...bank, rows };
}

/** The disease spans that Shoken's own tagger suggests, with no training but what ships. */
async function findingFinder(banks: readonly Bank[]): Promise<(text: string) => string[]> {
  const tagger = (await starterLearner(lungGuideline, banks)).train([]);
  return (value) => {
    const text = new Text(value);
    const { suggestions } = tagger.tag(value);
    return suggestions.filter((mark) => lungGuideline.takesConcepts(mark, text.of(mark))).map((mark) => text.of(mark));
  };
}

/** The paper's method and our ranker, each on the same rows: the phrase bank, the baseline, and everything at once. */
export async function methodsToCompare({
  soft,
  hard,
  baseline,
  others = [],
  embed,
  ask,
}: Comparison): Promise<Record<string, Method>> {
  const starter = loadStarterBank();
  const phrases = soft ?? { name: starter.name, rows: starter.rows.filter(({ persona }) => persona) };
  const added = [...others, baseline, soft].filter((bank) => bank !== undefined);
  const all = [starter, ...added];
  const everyRow = all.flatMap(({ rows }) => rows);
  const methods = {
    'paper, hard labels': embed && byRetrieval(withHardLabels((hard ?? phrases).rows), embed),
    'paper, soft labels': embed && byRetrieval(phrases.rows, embed),
    'ours, soft labels': byRanker([phrases]),
    'paper, baseline': embed && baseline && byRetrieval(baseline.rows, embed),
    'ours, baseline': baseline && byRanker([baseline]),
    'paper, all banks': embed && byRetrieval(everyRow, embed),
    'ours, all banks': byRanker(all),
    'tag-then-match': embed && byTagging(everyRow, embed, await findingFinder(added)),
    'language model': ask && byLanguageModel(ask),
  };
  return Object.fromEntries(Object.entries(methods).flatMap(([name, method]) => (method ? [[name, method]] : [])));
}
