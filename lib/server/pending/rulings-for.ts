import { FoldedText } from '@/lib/core/fold';
import type { RulingMatch } from '@/lib/core/rulings';
import { covers } from '@/lib/core/spans';
import { Text, type Extent } from '@/lib/core/text';
import type { Scope } from '../access/authorize';
import { findAnnotation } from '../annotations/lock';
import { pool, sql } from '../database/pool';
import { rulingsOn } from './read-rulings';

/** Where `term` stands by itself in a folded text: `PR` is not in `PRN`, nor `PS1` in `PS10`, but `GGN` is in `GGN5mm`. */
function findTerm(folded: FoldedText, term: string): Extent[] {
  const { value } = folded;
  const joins = (a = '', b = '') => /^(?:[a-z]{2}|\d{2})$/.test(a + b);
  const found: Extent[] = [];
  for (let at = value.indexOf(term); at >= 0; at = value.indexOf(term, at + term.length)) {
    const end = at + term.length;
    if (!joins(value[at - 1], term[0]) && !joins(term.at(-1), value[end])) found.push(folded.original(at, end));
  }
  return found;
}

/** Every character and pair of characters, by which most terms are ruled out without a search. */
function openingsOf(text: string): string[] {
  const characters = [...text];
  return [...new Set(characters.flatMap((character, at) => [character, character + (characters[at + 1] ?? '')]))];
}

/**
 * The rulings on words of an annotation's own document, in order of position. A term inside a longer one that has a ruling
 * is left out. Nothing here quotes another document.
 */
export async function rulingsFor(scope: Scope, annotationId: string): Promise<RulingMatch[]> {
  const { documentId } = await findAnnotation(pool(), scope, annotationId);
  const [document] = await sql<{ text: string }>(
    pool(),
    'SELECT text FROM "Document" WHERE id = $1 AND EXISTS (SELECT FROM "Ruling" WHERE "projectId" = $2)',
    [documentId, scope.project.id],
  );
  if (!document) return [];
  const [text, folded] = [new Text(document.text), new FoldedText(document.text)];
  const candidates = await sql<{ term: string }>(
    pool(),
    'SELECT DISTINCT term FROM "RulingTerm" WHERE "projectId" = $1 AND left(term, 2) IN (SELECT unnest($2::text[]))',
    [scope.project.id, openingsOf(folded.value)],
  );
  const present = candidates.map(({ term }) => term).filter((term) => folded.value.includes(term));
  const rulings = await rulingsOn(scope, present);
  const hits = [...rulings.keys()].flatMap((term) => findTerm(folded, term).map((extent) => ({ term, extent })));
  hits.sort((a, b) => a.extent.start - b.extent.start || b.extent.end - a.extent.end);

  const extents = new Map<string, Extent[]>();
  let outer: Extent | undefined;
  for (const { term, extent } of hits) {
    if (outer && covers(outer, extent)) continue;
    outer = extent;
    (extents.get(term) ?? extents.set(term, []).get(term)!).push(extent);
  }
  return [...extents].flatMap(([term, found]) =>
    rulings.get(term)!.map((ruling) => ({ ruling, text: text.of(found[0]!), extents: found })),
  );
}
