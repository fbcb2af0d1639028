import { termKey } from '@/lib/core/fold';
import type { Candidate, Decision, Query } from './candidate';
import { siteAgreement, sitesIn } from './sites';

/** The site that a query's finding belongs to: its anatomical span's, or else the last one named before it. */
export function siteOf({ site, before }: Query) {
  return site ? sitesIn(site) : sitesIn(before?.slice(-20) ?? '').slice(-1);
}

/**
 * `candidates` behind what the project has confirmed for the same words: first what it confirmed beside the same
 * organ, then the commonest. A concept that names one organ is not carried over to a finding beside another.
 */
export function withDecisions(query: Query, candidates: Candidate[], decisions: readonly Decision[]): Candidate[] {
  const sites = siteOf(query);
  const ownSite = sitesIn(query.text).length > 0;
  const confirmed = new Map<string, { concept: Decision['concept']; count: number; sameSite: number }>();
  for (const { concept, count, site = '' } of decisions) {
    const sameSite = termKey(site) === termKey(query.site ?? '') || siteAgreement(sites, sitesIn(site)) > 0;
    if (!sameSite && !ownSite && siteAgreement(sites, sitesIn(concept.term)) < 0) continue;
    const known = confirmed.get(termKey(concept.term)) ?? { concept, count: 0, sameSite: 0 };
    known.count += count;
    if (sameSite) known.sameSite += count;
    confirmed.set(termKey(concept.term), known);
  }
  const first = [...confirmed]
    .sort(([, a], [, b]) => b.sameSite - a.sameSite || b.count - a.count)
    .map(([key, { concept, count }]): Candidate => {
      const ranked = candidates.find(({ term }) => termKey(term) === key);
      const { term, icd10, bank = ranked?.bank ?? '' } = concept;
      return { ...ranked, term, icd10, bank, phrase: query.text, score: 1, ambiguous: false, confirmed: count };
    });
  return [...first, ...candidates.filter(({ term }) => !confirmed.has(termKey(term)))];
}
