import { termKey } from '@/lib/core/fold';
import type { Candidate, Decision, Query } from './candidate';
import { siteAgreement, sitesIn } from './sites';

/** The site of a query's finding: its anatomical span, or else the last one named just before it in its clause. */
export function siteWords({ site, before = '' }: Query): string {
  const clause = before.split(/[、，,;；]/).at(-1)!;
  return site ?? sitesIn(clause.slice(/^[ -~]*$/.test(clause) ? -24 : -8)).at(-1)?.word ?? '';
}

/**
 * `candidates` behind what the project has confirmed for the same words: first what it confirmed beside the same
 * organ, then the commonest, then the earliest in `decisions`. A concept that names one organ is not carried over to a finding beside another.
 */
export function withDecisions(query: Query, candidates: Candidate[], decisions: readonly Decision[]): Candidate[] {
  const words = siteWords(query);
  const sites = sitesIn(words);
  const ownSite = sitesIn(query.text).length > 0;
  const confirmed = new Map<string, { concept: Decision['concept']; count: number; sameSite: number }>();
  for (const { concept, site } of decisions) {
    const sameSite = termKey(site) === termKey(words) || siteAgreement(sites, sitesIn(site)) > 0;
    if (!sameSite && !ownSite && siteAgreement(sites, sitesIn(concept.term)) < 0) continue;
    const known = confirmed.get(termKey(concept.term)) ?? { concept, count: 0, sameSite: 0 };
    known.count++;
    if (sameSite) known.sameSite++;
    confirmed.set(termKey(concept.term), known);
  }
  const first = [...confirmed]
    .sort(([, a], [, b]) => b.sameSite - a.sameSite || b.count - a.count)
    .map(([key, { concept }]): Candidate => {
      const ranked = candidates.find(({ term }) => termKey(term) === key);
      const { term, icd10, bank = ranked?.bank ?? '' } = concept;
      return { ...ranked, term, icd10, bank, phrase: query.text, score: 1, ambiguous: false, confirmed: true };
    });
  return [...first, ...candidates.filter(({ term }) => !confirmed.has(termKey(term)))];
}
