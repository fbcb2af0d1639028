import * as z from 'zod';
import { readCode } from './bank';
import { readLabelList } from './label-list';

const column = z.int().min(0).max(100_000);

/** Which column holds what, counted from 0. The layout follows from `termColumns`, else `labels`, else `term`. */
export const columnMappingSchema = z.object({
  /** Whether the first row names the columns. */
  header: z.boolean(),
  phrase: column,
  /** A row for each pair of phrase and term. In the other layouts, it is the hard label, and `icd10` is its code. */
  term: column.optional(),
  icd10: column.optional(),
  /** The score of the row's pair. Rows of one phrase become its soft labels. */
  score: column.optional(),
  /** A `term: score` list or dictionary in one cell. */
  labels: column.optional(),
  /** A column of scores for each term, which the header names. */
  termColumns: z.array(column).max(100_000).optional(),
  persona: column.optional(),
});
export type ColumnMapping = z.infer<typeof columnMappingSchema>;

export type Layout = 'wide' | 'list' | 'pairs';
export const layoutOf = (mapping: ColumnMapping): Layout =>
  mapping.termColumns?.length ? 'wide' : mapping.labels !== undefined ? 'list' : 'pairs';

/** Header names, the surest first, without case, width or separators. */
const NAMES = {
  phrase: [
    /^(patient|generated)?(expression|phrase|utterance)s?$|^患者(の)?(表現|発話|フレーズ)/,
    /^(出現形|表現|フレーズ|表記|surface(form)?|text|mention|variant|sentence)$/,
  ],
  term: [
    /^(正規形|標準病名|標準名|(canonical|standard|normali[sz]ed)(term|form|name)?)$/,
    /^(term|(hard)?label|concept|病名|用語)$/,
  ],
  icd10: [/^(to)?icd(10)?(code|コード)?$/, /^(code|コード)$/],
  score: [/^((label)?score|weight|probability|prob|スコア|重み|確率)$/],
  persona: [/^(persona|ペルソナ)$/],
};
const NEVER_A_TERM = /^(|id|no|index|unnamed\d*|entropy|count|total|sum|similarity|notes?|comments?|備考)$/;

const bare = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_:.-]/g, '');
const isScore = (cell: string) => Number(cell) >= 0 && Number(cell) <= 1;
const isCode = (cell: string) => readCode(cell.split(/[,，]/)[0]!) !== undefined;

/** The likeliest mapping of a table that begins with `sample`. */
export function detectMapping(sample: readonly (readonly string[])[]): ColumnMapping {
  const names = (sample[0] ?? []).map(bare);
  const named = (role: keyof typeof NAMES) =>
    NAMES[role].map((pattern) => names.findIndex((name) => pattern.test(name))).find((index) => index >= 0);
  const body = sample.length > 1 ? sample.slice(1) : sample;
  const columns = names.map((_, index) => index);
  const cells = columns.map((index) => body.map((row) => row[index]?.trim() ?? '').filter((c) => c && c !== '-1'));
  const mostly = (test: (cell: string) => boolean) => (index: number) =>
    cells[index]!.filter(test).length > cells[index]!.length * 0.8;

  const labels = columns.find(mostly((cell) => readLabelList(cell).length > 0));
  const icd10 = named('icd10') ?? columns.find(mostly(isCode));
  const words = columns.filter(
    (index) =>
      ![labels, icd10, named('persona')].includes(index) && mostly((cell) => Number.isNaN(Number(cell)))(index),
  );
  const scores = columns.filter((index) => cells[index]!.every(isScore));
  const termColumns = scores.filter(
    (index) => index !== named('score') && !NEVER_A_TERM.test(names[index]!) && Number.isNaN(Number(names[index])),
  );
  const wide =
    labels === undefined &&
    termColumns.filter((index) => cells[index]!.length > 0).length >= 2 &&
    (named('term') === undefined || termColumns.length > columns.length * 0.75);

  const first = (index: number | undefined) => (index === undefined ? undefined : (sample[0]![index]?.trim() ?? ''));
  const header =
    wide ||
    (['phrase', 'term', 'icd10'] as const).some((role) => named(role) !== undefined) ||
    (labels !== undefined && readLabelList(first(labels)!).length === 0) ||
    (icd10 !== undefined && !['', '-1'].includes(first(icd10)!) && !isCode(first(icd10)!));

  const free = words.filter((index) => index !== named('term'));
  const length = (index: number) => cells[index]!.join('').length;
  const phrase = named('phrase') ?? (header ? free.toSorted((a, b) => length(b) - length(a)) : free)[0] ?? 0;
  const persona = named('persona');
  if (wide) return { header, phrase, term: named('term'), icd10, persona, termColumns };
  if (labels !== undefined) {
    return { header, phrase, term: named('term') === labels ? undefined : named('term'), icd10, persona, labels };
  }
  // A list of names with their codes is a bank in which each name stands for itself.
  const term = named('term') ?? free.find((index) => index !== phrase) ?? (icd10 === undefined ? undefined : phrase);
  const fraction = (index: number) => cells[index]!.some((cell) => Number(cell) % 1 !== 0);
  const score = named('score') ?? (header ? undefined : scores.find(fraction));
  return { header, phrase: free.length === 0 ? (term ?? phrase) : phrase, term, icd10, score, persona };
}
