import { placeContext, type Occurrence, type QueueTerm } from '@/lib/core/rulings';
import { writeCsv, writeXlsx, type Cell } from '@/lib/formats/spreadsheet';
import { translator, type Locale, type Localized } from '@/lib/i18n/locale';
import { sheetMessages as messages } from '@/lib/i18n/pending-sheet';
import type { LeadScope } from '../access/authorize';
import { candidatesFor } from '../concepts/candidates';
import { auditExcerpts, readTerms } from './list-queue';
import { MOST_ROWS, occurrenceRowId, termRowId } from './sheet-layout';

export interface SheetOptions {
  format: 'xlsx' | 'csv';
  /** One answer for each term, or one for each occurrence. */
  rows: 'terms' | 'occurrences';
  view: 'open' | 'passed';
  locale: Locale;
}

const EXAMPLES = 3;
/** Only so many terms are looked up in the dictionary, since annotators' suggestions wait for the same ranker. */
const LOOKED_UP = 500;
/** The sheet shows no scores, so a weak match would mislead. */
const LEAST_SCORE = 0.2;
const WIDTHS = [16, 6, 56, 30, 28, 44, 16, 22, 10, 30, 18];
/** Excel refuses a workbook with a cell of over 32,767 characters. */
const clipped = (cell: string) => (cell.length > 8000 ? `${[...cell].slice(0, 4000).join('')}…` : cell);
const lines = (items: (string | undefined)[]) => clipped([...new Set(items.filter(Boolean))].join('\n'));

function sentenceOf(occurrence: Occurrence): string {
  const { before, text, after } = placeContext(occurrence);
  return `${before}《${text}》${after}`;
}

/** The open questions as a spreadsheet with empty columns for the answers. Flagged documents are never quoted. */
export async function writeSheet(scope: LeadScope, { format, rows, view, locale }: SheetOptions) {
  const t = translator(locale);
  const { guideline } = scope;
  const each = rows === 'terms' ? EXAMPLES : MOST_ROWS;
  const { terms } = await readTerms(scope, { view, each, take: MOST_ROWS, unflagged: true });
  const entries = terms
    .flatMap((term): { term: QueueTerm; id: string; count: number; shown: Occurrence[] }[] =>
      rows === 'terms'
        ? [{ term, id: termRowId(scope, term.term), count: term.count, shown: term.occurrences }]
        : term.occurrences.map((one) => ({ term, id: occurrenceRowId(one), count: 1, shown: [one] })),
    )
    .slice(0, MOST_ROWS);
  const asked = [...new Set(entries.map(({ term }) => term))];
  const queries = asked.slice(0, LOOKED_UP).map(({ term }) => ({ text: term }));
  const ranked = await candidatesFor(scope, queries, 3);
  const matches = new Map(asked.map((term, index) => [term, ranked[index] ?? []]));

  const labelled = ({ name, label }: { name: string; label: Localized }) => `${name} ${t(label)}`;
  const tags = guideline.tags.filter(({ name }) => name !== guideline.pendingTag).map(labelled);
  const { term, count, sentences, question, clues, answer, value, concept, code, note, id } = messages.columns;
  const head = [
    ...[term, count, sentences, question, clues].map(t),
    `${t(answer)}\n${[...tags, t(messages.notAnEntity), t(messages.leavePending)].join(' / ')}`,
    `${t(value)}\n${t(messages.valueHint)}`,
    ...[concept, code, note, id].map(t),
  ];
  const body = entries.map(({ term, id, count, shown }): Cell[] => {
    const guesses = shown.flatMap(({ tag, guess }) => (tag === guideline.pendingTag ? (guess ?? []) : tag));
    const clue = (label: Localized, items: string[]) => items[0] && `${t(label)}: ${[...new Set(items)].join(', ')}`;
    const asksConcept = shown.some(({ tag }) => guideline.tag(tag)?.concepts);
    return [
      clipped(term.text),
      count,
      lines(shown.map(sentenceOf)),
      lines([
        asksConcept ? t(messages.asksConcept) : undefined,
        term.passed?.note,
        ...shown.map((one) => one.question),
      ]),
      lines([
        clue(messages.guess, guesses),
        clue(
          messages.elsewhere,
          term.elsewhere.map((usage) => `${usage.tag} ×${usage.count}`),
        ),
        clue(
          messages.dictionary,
          matches
            .get(term)!
            .filter(({ score }) => score >= LEAST_SCORE)
            .map((match) => match.term),
        ),
      ]),
      ...Array<string>(5).fill(''),
      id,
    ];
  });
  await auditExcerpts(
    scope,
    'pending.export',
    entries.flatMap(({ shown }) => shown),
  );
  const name = `${scope.project.name}-${t(messages.fileName)}.${format}`;
  return format === 'csv'
    ? { name, type: 'text/csv; charset=utf-8', content: writeCsv([head, ...body]) }
    : {
        name,
        type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
        content: await writeXlsx([head, ...body], WIDTHS),
      };
}
