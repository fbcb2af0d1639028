import type { ReactNode } from 'react';
import { Card, Stat } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { bankMessages } from '@/lib/i18n/banks';
import { nameIn, type Translate } from '@/lib/i18n/locale';
import { fixed, percent } from '@/lib/i18n/numbers';
import { ENTROPY_STEP, SYMPTOM_CATEGORIES, type BankStatistics } from '@/lib/normalize/paper/statistics';
import { Labels } from './labels';

const { figures: messages, upload } = bankMessages;

interface Props {
  t: Translate;
  statistics: BankStatistics;
}

/** A table whose rows are a name and then numbers. */
function Numbers({ t, head, rows }: { t: Translate; head: string[]; rows: [ReactNode, ...(number | string)[]][] }) {
  return (
    <Table head={head} numeric={[...head.keys()].slice(1)}>
      {rows.map(([name, ...values], row) => (
        <tr key={row}>
          <td>{name}</td>
          {values.map((value, column) => (
            <td key={column} className="text-right">
              {value.toLocaleString(t.locale, { maximumFractionDigits: 1 })}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

const missingSymptoms = ({ categories }: BankStatistics) =>
  SYMPTOM_CATEGORIES.filter((wanted) => !categories.some(({ category }) => category === wanted));

export function Headline({ t, statistics }: Props) {
  const total = SYMPTOM_CATEGORIES.length;
  return (
    <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
      <Stat label={t(bankMessages.rows)} value={fixed(statistics.rows)} />
      <Stat label={t(bankMessages.terms)} value={fixed(statistics.terms)} />
      <Stat
        label={t(messages.meanEntropy)}
        value={fixed(statistics.entropy?.mean ?? 0, 2)}
        hint={!statistics.entropy && t(messages.unambiguous)}
      />
      <Stat label={t(messages.chapterR)} value={`${total - missingSymptoms(statistics).length} / ${total}`} />
    </div>
  );
}

export function Variants({ t, statistics: { variants, mostVariants } }: Props) {
  return (
    <Card title={t(messages.variants)} hint={t(messages.variantsHint)}>
      <Numbers
        t={t}
        head={[messages.labels, messages.mean, messages.median, messages.least, messages.most].map(t)}
        rows={(['hard', 'soft'] as const).map((kind) => {
          const { mean, quartiles } = variants[kind];
          return [t(messages[kind]), mean, ...[2, 0, 4].map((at) => quartiles[at]!)];
        })}
      />
      <Numbers
        t={t}
        head={[upload.columns.term, messages.hard, messages.soft].map(t)}
        rows={mostVariants.map(({ term, icd10, hard, soft }) => [
          <Labels key={term} labels={[{ term, icd10, score: 1 }]} />,
          hard,
          soft,
        ])}
      />
    </Card>
  );
}

export function Coverage({ t, statistics }: Props) {
  const { categories, uncoded } = statistics;
  const letters = [...new Set(categories.map(({ category }) => category[0]!))];
  const missing = missingSymptoms(statistics);
  const rowOf = (letter: string): [string, ...number[]] => {
    const under = categories.filter(({ category }) => category.startsWith(letter));
    const sum = (key: 'codes' | 'terms') => under.reduce((total, found) => total + found[key], 0);
    return [letter, under.length, sum('codes'), sum('terms')];
  };
  return (
    <Card title={t(messages.coverage)} hint={t(messages.coverageHint(categories.length, uncoded))}>
      {letters.length > 0 && (
        <div className="grid max-h-112">
          <Numbers
            t={t}
            head={[messages.letter, messages.categories, messages.codes, bankMessages.terms].map(t)}
            rows={letters.map(rowOf).sort((a, b) => b[3]! - a[3]!)}
          />
        </div>
      )}
      {missing.length > 0 && <p className="text-xs text-muted">{`${t(messages.missing)}: ${missing.join(' ')}`}</p>}
    </Card>
  );
}

export function Ambiguity({ t, statistics: { entropy, mostAmbiguous } }: Props) {
  if (!entropy) return null;
  const at = (quartile: number) => fixed(entropy.quartiles[quartile], 2);
  const tallest = Math.max(...entropy.histogram);
  return (
    <Card title={t(messages.entropy)} hint={t(messages.entropyHint(entropy.phrases, at(2), at(0), at(4)))}>
      <ol className="flex items-end gap-1 text-center text-xs text-muted tabular-nums">
        {entropy.histogram.map((count, bin) => (
          <li key={bin} className="flex-1">
            {fixed(count)}
            <div className="rounded-t bg-accent/70" style={{ height: 1 + (80 * count) / tallest }} />
            {fixed(bin * ENTROPY_STEP, 2)}–
          </li>
        ))}
      </ol>
      <Table head={[messages.ambiguous, bankMessages.search.labels, messages.entropy].map(t)} numeric={[2]}>
        {mostAmbiguous.map((row, index) => (
          <tr key={index} className="align-top">
            <td lang="ja" className="w-1/4 wrap-anywhere">
              {row.phrase}
            </td>
            <td>
              <Labels labels={row.labels} />
            </td>
            <td className="text-right">{fixed(row.entropy, 2)}</td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}

export function Personas({ t, statistics: { personas } }: Props) {
  if (personas.length === 0) return null;
  const head = [upload.columns.persona, bankMessages.rows, messages.meanLength, messages.deviation].map(t);
  return (
    <Card title={t(messages.personas)} hint={t(messages.personasHint)}>
      <Numbers
        t={t}
        head={[...head, '25%', t(messages.median), '75%', t(messages.polite)]}
        rows={personas.map(({ persona, phrases, length, polite }) => [
          t(nameIn(bankMessages.personas, persona)),
          phrases,
          length.mean,
          length.deviation,
          ...length.quartiles.slice(1, 4),
          percent(polite),
        ])}
      />
    </Card>
  );
}
