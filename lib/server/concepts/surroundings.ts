import type { Guideline } from '@/lib/core/guideline';
import { contextOf, type Context } from '@/lib/core/sentences';
import { byPosition, type Mark } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import type { Query } from '@/lib/normalize/candidate';
import { queryOf, SITE_REACH } from '@/lib/normalize/query';

/** A span with the text and spans near it. Offsets count from the start of `excerpt`. */
export interface Surroundings {
  excerpt: string;
  mark: Mark;
  near: Mark[] | null;
}

const FROM = `greatest(0, s.start - ${SITE_REACH})`;
const markJson = (span: string) =>
  `json_build_object('start', ${span}.start - ${FROM}, 'end', ${span}."end" - ${FROM}, 'tag', ${span}.tag, 'attributes', ${span}.attributes)`;

/** SQL for the columns of `Surroundings`, given a span `s` and its document `d`. */
export const SURROUNDINGS = `substr(d.text, ${FROM} + 1, s."end" + ${SITE_REACH} - ${FROM}) AS excerpt, ${markJson('s')} AS mark,
  (SELECT json_agg(${markJson('n')}) FROM "Span" n WHERE n."annotationId" = s."annotationId"
   AND n."end" > s.start - ${SITE_REACH} AND n.start < s."end" + ${SITE_REACH}) AS near`;

/** `query` is missing where the span takes no concept. */
export function readSurroundings(
  guideline: Guideline,
  { excerpt, mark, near }: Surroundings,
): { context: Context; query?: Query } {
  const text = new Text(excerpt);
  return { context: contextOf(text, mark), query: queryOf(guideline, text, near?.sort(byPosition) ?? [], mark) };
}
