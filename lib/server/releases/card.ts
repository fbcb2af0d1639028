import { f1 } from '@/lib/core/agreement';
import type { Guideline } from '@/lib/core/guideline';
import { describeLosses, paragraphs, plain, table } from '@/lib/formats/markdown';
import type { WriteSummary } from '@/lib/formats/writer';
import { leftOutMessages } from '@/lib/i18n/export';
import { releaseMessages } from '@/lib/i18n/releases';
import type { Facts } from './facts';
import type { Reissue, ReleaseChoices, ReleaseFile, Statistics } from './schemas';

export interface CardSource {
  choices: ReleaseChoices;
  date: string;
  guideline: Guideline;
  guidelineId: string;
  facts: Facts;
  reissues: Reissue[];
  statistics: Statistics;
  /** Each ruling's words, by its id. */
  terms: Map<string, string[]>;
}

const percent = (part: number, whole: number) => `${(whole ? (100 * part) / whole : 0).toFixed(1)}%`;

const OUTCOMES: Record<string, string> = { remove: 'No tag', keep: 'Left as Pending' };

function agreementOf({ documents, total, tags, kappas }: Facts['agreement']): string {
  if (!documents) return 'No document had two annotators, so agreement was not measured.';
  const figure = (value?: number) => value?.toFixed(3) ?? 'none';
  const values = Object.entries(kappas).map(([name, { kappa, pairs }]) => [name, figure(kappa), pairs]);
  return paragraphs(
    `Measured before adjudication, on the project's documents that two or more annotators had submitted (${documents}).`,
    table(
      ['Tag', 'F1, same edges', 'F1, overlap'],
      [{ tag: 'All tags', ...total }, ...tags].map((row) => [row.tag, figure(f1(row)), figure(f1(row, 'overlap'))]),
    ),
    values.length && table(['Attribute', "Cohen's kappa", 'Pairs of spans'], values),
  );
}

/** How the corpus was made. The Hugging Face card takes these sections too. */
export function provenance({ choices, date, guideline, facts, reissues, statistics, terms, ...source }: CardSource) {
  const leftOut = Object.entries(facts.leftOut)
    .filter(([, count]) => count)
    .map(([reason, count]) => `${leftOutMessages[reason as keyof Facts['leftOut']].en} ${count}`);
  const { name, version } = guideline.data;
  return paragraphs(
    '## Release',
    `${plain(choices.name)}, frozen on ${date}. It holds the documents that were finished then.` +
      (leftOut.length ? ` Left out: ${leftOut.join(', ')}.` : ''),
    reissues.length &&
      `This is issue ${reissues.length + 1}. Copies of earlier issues hold data that has been withdrawn: delete them.`,
    reissues.map((reissue) => `- ${reissue.date}: ${releaseMessages.reissued(reissue).en}`).join('\n'),
    '## Guideline',
    `${plain(name)}, version ${plain(version)} (content hash ${source.guidelineId.slice(0, 16)}).`,
    '## Agreement',
    agreementOf(facts.agreement),
    '## Suggestions',
    `${statistics.suggested} of ${statistics.spans} spans (${percent(statistics.suggested, statistics.spans)}) began as ` +
      'machine suggestions that a person accepted. How imported spans were made is not known.',
    '## Rulings',
    facts.rulings.length
      ? table(
          ['Date', 'Words', 'Ruling', 'Occurrences settled'],
          facts.rulings.map(({ id, date: day, outcome, tag, settled }) => [
            day,
            terms.get(id)?.join(', ') ?? '(not quoted)',
            OUTCOMES[outcome ?? ''] ?? tag ?? 'A note',
            settled,
          ]),
        )
      : 'The project made no rulings beyond the guideline.',
    '## Concept banks',
    `Spans with a confirmed concept, which names its bank: ${statistics.linked}. The project used these banks:`,
    table(
      ['Bank', 'Rows', 'Source', 'Licence'],
      facts.banks.map(({ name: bank, rows, source: credit, licence }) => [bank, rows, credit, licence]),
    ),
  );
}

export function releaseCard(source: CardSource, files: (ReleaseFile & { summary: WriteSummary })[]): string {
  const { facts, choices, statistics } = source;
  const { split } = choices;
  const sides = Object.entries(files[0]!.summary.splits).map(([side, count]) => `${side} ${count}`);
  return `${paragraphs(
    `# ${plain(facts.project)}: ${plain(choices.name)}`,
    `Documents: ${statistics.documents}. Characters: ${statistics.characters}. Spans: ${statistics.spans}. ` +
      'Offsets count code points, and the end is exclusive.',
    provenance(source),
    '## Statistics',
    table(
      ['Label', 'Spans', 'Share'],
      Object.entries(statistics.labels).map(([label, count]) => [label, count, percent(count, statistics.spans)]),
    ),
    statistics.kinds.length &&
      table(
        ['Kind of document', 'Documents'],
        statistics.kinds.map(({ kind, documents }) => [kind, documents]),
      ),
    split &&
      `Documents by split: ${sides.join(', ')}. The shares are ${split.train}:${split.validation}:${split.test} and the ` +
        `seed is ${split.seed ?? 0}. No ${split.by ?? 'group'} and no text is in two splits.`,
    '## Files',
    table(
      ['File', 'Bytes', 'SHA-256', 'Not carried'],
      files.map(({ name, size, sha256, summary }) => [name, size, sha256, describeLosses(summary).join('; ')]),
    ),
    'Check a download with `sha256sum --check --ignore-missing SHA256SUMS`.',
  )}\n`;
}
