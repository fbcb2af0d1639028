import type { Bank } from '../bank';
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
  findingsOf: (text: string) => string[];
  ask?: AskList;
}

/** The paper's method and our ranker, each on the same rows: the phrase bank, the baseline, and everything at once. */
export function methodsToCompare({
  soft,
  hard,
  baseline,
  others = [],
  embed,
  findingsOf,
  ask,
}: Comparison): Record<string, Method> {
  const starter = loadStarterBank();
  const phrases = soft ?? { name: starter.name, rows: starter.rows.filter(({ persona }) => persona) };
  const all = [starter, ...others, baseline, soft].filter((bank) => bank !== undefined);
  const everyRow = all.flatMap(({ rows }) => rows);
  const methods = {
    'paper, hard labels': embed && byRetrieval(withHardLabels((hard ?? phrases).rows), embed),
    'paper, soft labels': embed && byRetrieval(phrases.rows, embed),
    'ours, soft labels': byRanker([phrases]),
    'paper, baseline': embed && baseline && byRetrieval(baseline.rows, embed),
    'ours, baseline': baseline && byRanker([baseline]),
    'paper, all banks': embed && byRetrieval(everyRow, embed),
    'ours, all banks': byRanker(all),
    'tag-then-match': embed && byTagging(everyRow, embed, findingsOf),
    'language model': ask && byLanguageModel(ask),
  };
  return Object.fromEntries(Object.entries(methods).flatMap(([name, method]) => (method ? [[name, method]] : [])));
}
