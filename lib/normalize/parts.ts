import type { Lexicon } from './lexicon';
import { sitesIn } from './sites';

const BETWEEN =
  /\s*(?:[・･、,，/／+＋;；]|および|及び|ならびに|並びに|または|(?<=[\p{sc=Han}\p{sc=Katakana}み])[とや](?=[\p{sc=Han}\p{sc=Katakana}])|\b(?:and|or)\b)\s*/u;
const MOST_PARTS = 6;

/**
 * The pieces of a text that looks like a list. A bare site borrows the finding at the end: `肝・骨転移` gives `肝転移`
 * and `骨転移`. A name that holds a separator, such as `ギラン・バレー症候群`, gives none.
 */
export function listedParts(lexicon: Lexicon, text: string): string[] {
  const parts = text.split(BETWEEN).filter(Boolean);
  if (parts.length < 2 || parts.length > MOST_PARTS) return [];
  const last = parts.at(-1)!;
  const site = sitesIn(last)[0]?.word;
  const finding = site && last.includes(site) ? last.slice(last.indexOf(site) + site.length) : '';
  const isSite = (part: string) => sitesIn(part).some(({ word }) => part.replace(/[部臓]$/, '').endsWith(word));
  const known = (part: string) => lexicon.exact(part).some(({ labels }) => labels.length > 0);
  const whole = parts.map((part) => (part !== last && isSite(part) && !known(part) ? part + finding : part));
  return known(text) && !whole.every(known) ? [] : [...new Set(whole)];
}
