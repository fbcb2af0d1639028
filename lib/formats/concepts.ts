import type { Concept, Mark } from '@/lib/core/spans';

const FIELDS = { norm: 'term', icd10: 'icd10', bank: 'bank' } as const;

/** The attributes that hold a span's concepts in XML and Label Studio. */
export const CONCEPT_ATTRIBUTES = Object.keys(FIELDS);

const join = (values: string[]) => values.map((value) => value.replace(/[\\|]/g, '\\$&')).join('|');

function split(joined = ''): string[] {
  const values = [''];
  for (const [piece, escaped] of joined.matchAll(/\\([\\|])|\||[^\\|]+|\\/g)) {
    if (piece === '|') values.push('');
    else values[values.length - 1] += escaped ?? piece;
  }
  return values;
}

/** Several concepts are joined by `|`. An empty `norm` says that none fits. */
export function conceptAttributes({ concepts, noneFits }: Mark): [name: string, value: string][] {
  if (!concepts?.length) return noneFits ? [['norm', '']] : [];
  return Object.entries(FIELDS)
    .filter(([, field]) => concepts.some((concept) => concept[field]))
    .map(([name, field]) => [name, join(concepts.map((concept) => concept[field] ?? ''))]);
}

/** Moves the attributes that `conceptAttributes` gives into the mark's concepts. */
export function takeConcepts(mark: Mark): void {
  if (mark.attributes.norm === undefined) return;
  const { norm, icd10, bank, ...attributes } = mark.attributes;
  mark.attributes = attributes;
  const [codes, banks] = [split(icd10), split(bank)];
  const concepts = split(norm).map((term, index) => conceptOf(term, codes[index], banks[index]));
  if (norm) mark.concepts = concepts;
  else mark.noneFits = true;
}

export function conceptOf(term: string, icd10?: string | null, bank?: string | null): Concept {
  const concept: Concept = { term };
  if (icd10) concept.icd10 = icd10;
  if (bank) concept.bank = bank;
  return concept;
}
