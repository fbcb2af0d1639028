import { isShokenError, ShokenError } from '@/lib/core/errors';
import { termKey } from '@/lib/core/fold';
import { placeKey, placeOf, type Place, type Ruled, type RulingView } from '@/lib/core/rulings';
import type { Concept } from '@/lib/core/spans';
import { clip } from '@/lib/formats/notice';
import type { Source } from '@/lib/formats/source';
import type { Localized } from '@/lib/i18n/locale';
import { sheetMessages as messages } from '@/lib/i18n/pending-sheet';
import { conceptOf } from '@/lib/normalize/query';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { candidatesFor } from '../concepts/candidates';
import { pool } from '../database/pool';
import { byTerm } from './list-queue';
import { checkRuling } from './plan-ruling';
import { readAnswer, readSheet, readValue, type SheetRow } from './read-sheet';
import { applyRulings } from './rule';
import type { RulingRequest } from './schemas';
import { occurrenceRowId, termRowId } from './sheet-layout';
import { selectWaiting } from './waiting';

type Waiting = Place & { term: string; text: string };

export interface Answers {
  answers: (Omit<RulingView, 'id'> & { line: number; text: string; value?: string; occurrences: number })[];
  /** Rows that are left out. Their questions stay open. */
  problems: { line: number; text: string; message: Localized }[];
  ruled?: Ruled;
}

const problem = (message: Localized) => new ShokenError('bad-answer', message, 422);
const listed = (cell: string) => cell.split(/[|｜;；\n]/).flatMap((item) => item.trim() || []);

/** What a row says, whatever it is about. A concept alone implies the tag that takes concepts. */
function readRuling({ guideline }: LeadScope, row: SheetRow): Omit<RulingRequest, 'occurrences'> {
  const implied = row.concept ? guideline.tags.find(({ concepts }) => concepts)?.name : undefined;
  const answer = row.answer ? readAnswer(guideline, row.answer) : implied && { outcome: 'tag' as const, tag: implied };
  if (!answer) throw problem(row.answer ? messages.unknownAnswer(clip(row.answer)) : messages.noAnswer);
  const value = row.value ? readValue(guideline, answer.tag ?? '', row.value) : undefined;
  if (row.value && !value) throw problem(messages.unknownValue(clip(row.value)));
  const [names, codes] = [listed(row.concept), listed(row.code.normalize('NFKC').toUpperCase())];
  if (codes.length && codes.length !== names.length) throw problem(messages.codesWithoutConcepts);
  if (row.note.length > 2000 || row.concept.length > 300 || row.code.length > 100 || names.length > 50) {
    throw problem(messages.tooLong);
  }
  const ruling = { ...answer, value, concepts: names.map((term, i) => ({ term, icd10: codes[i] })), note: row.note };
  checkRuling(guideline, ruling);
  return ruling;
}

/** A concept that a bank has by that very name gets the bank's spelling and code. Any other stays as the doctor wrote it. */
async function completeConcepts(scope: LeadScope, concepts: Concept[]): Promise<void> {
  const names = [...new Set(concepts.map(({ term }) => term))];
  const ranked = await candidatesFor(
    scope,
    names.map((text) => ({ text })),
  );
  const known = new Map(names.map((name, i) => [name, ranked[i]?.find(({ term }) => termKey(term) === termKey(name))]));
  for (const concept of concepts) {
    const match = known.get(concept.term);
    if (match && (concept.icd10 ?? match.icd10) === match.icd10) Object.assign(concept, conceptOf(match));
  }
}

/** Reads a doctor's answers, and with `apply` makes them rulings, all in one batch. */
export async function importAnswers(scope: LeadScope, source: Source, apply: boolean): Promise<Answers> {
  const rows = await readSheet(source);
  const waiting = await selectWaiting<Waiting>(
    pool(),
    scope,
    { view: 'open' },
    'SELECT "documentId", start, "end", term, text FROM waiting',
  );
  const terms = byTerm(waiting);
  const asked = new Map<string, Waiting[]>([
    ...waiting.map((one): [string, Waiting[]] => [occurrenceRowId(one), [one]]),
    ...[...terms].map(([term, all]): [string, Waiting[]] => [termRowId(scope, term), all]),
  ]);

  const problems: Answers['problems'] = [];
  const read = rows.flatMap((row) => {
    try {
      const found = row.id ? asked.get(row.id.normalize('NFKC').toUpperCase()) : terms.get(termKey(row.term));
      if (!found) throw problem(messages.notOpen);
      // Sorting some columns without the rest parts an answer from its id. A spreadsheet may also turn `1/2` into a date.
      if (termKey(row.term) !== found[0]!.term && terms.has(termKey(row.term))) throw problem(messages.otherTerm);
      return { row, found, ruling: readRuling(scope, row) };
    } catch (error) {
      if (!isShokenError(error)) throw error;
      problems.push({ line: row.line, text: clip(row.term), message: error.localized });
      return [];
    }
  });

  const said = new Map<string, Set<string>>();
  for (const { found, ruling } of read) {
    for (const key of found.map(placeKey)) said.set(key, (said.get(key) ?? new Set()).add(JSON.stringify(ruling)));
  }
  const agreed = read.filter(({ row, found }) => {
    const clear = found.every((place) => said.get(placeKey(place))!.size === 1);
    if (!clear) problems.push({ line: row.line, text: clip(row.term), message: messages.contradicts });
    return clear;
  });
  // A repeated row finds its occurrences taken.
  const accepted = agreed
    .map((answer) => ({ ...answer, found: answer.found.filter((place) => said.delete(placeKey(place))) }))
    .filter(({ found }) => found.length);
  await completeConcepts(
    scope,
    accepted.flatMap(({ ruling }) => ruling.concepts ?? []),
  );

  const answers = accepted.map(({ row, found, ruling }) => {
    return { ...ruling, line: row.line, text: found[0]!.text, occurrences: found.length };
  });
  problems.sort((a, b) => a.line - b.line);
  if (!apply || !accepted.length) return { answers, problems };
  const rulings = accepted.map(({ found, ruling }) => ({ ...ruling, occurrences: found.map(placeOf) }));
  const ruled = await applyRulings(scope, rulings);
  await audit(scope, { action: 'pending.import', details: { batchId: ruled.batchId, answers: answers.length } });
  return { answers, problems, ruled };
}
