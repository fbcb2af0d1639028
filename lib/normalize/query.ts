import type { Guideline } from '@/lib/core/guideline';
import { contextOf } from '@/lib/core/sentences';
import { CORRECTION, overlapping, type Concept, type Mark } from '@/lib/core/spans';
import type { Extent, Text } from '@/lib/core/text';
import type { Candidate, Query } from './candidate';

/** Only so much of a span is read, which bounds the time that one can take. */
export const LONGEST_QUERY = 1000;
/** How many characters on each side of a finding may hold its site. */
export const SITE_REACH = 40;
/** Words after a finding that hand it to the noun that follows: `腫大した右副腎`, `swelling of the right adrenal`. */
const TO_NEXT_NOUN = /^(?:した|している|する|を(?:伴う|呈する|示す)|の|\s+(?:of|in|at|on)\s+(?:the\s+)?)$/;

/** Of the sorted `sites`, the one in `mark`'s sentence that it describes, or else the last one before it. */
function siteBeside(text: Text, sites: readonly Extent[], mark: Extent): Extent | undefined {
  const next = sites.find(({ start }) => start >= mark.end);
  if (next && TO_NEXT_NOUN.test(text.slice(mark.end, next.start))) return next;
  return sites.findLast(({ end }) => end <= mark.start);
}

/** What to ask the ranker about `mark`, among its annotation's sorted `spans`. Nothing, if it takes no concept. */
export function queryOf(guideline: Guideline, text: Text, spans: readonly Mark[], mark: Mark): Query | undefined {
  const { before, text: words, after } = contextOf(text, mark, SITE_REACH);
  if (!guideline.takesConcepts(mark, words)) return undefined;
  const sentence = { start: mark.start - [...before].length, end: mark.end + [...after].length };
  const sites = overlapping(spans, sentence).filter(({ tag }) => tag === guideline.data.siteTag);
  const site = siteBeside(text, sites, mark);
  return {
    text: (mark.attributes[CORRECTION] || words).slice(0, LONGEST_QUERY),
    ...(site ? { site: text.of(site).slice(0, LONGEST_QUERY) } : before && { before }),
  };
}

/** The copy of a candidate that a span keeps once a person confirms it. */
export const conceptOf = ({ term, icd10, bank }: Candidate): Concept => ({ term, icd10, bank: bank || undefined });
