import type { RulingView } from '@/lib/core/rulings';
import type { Scope } from '../access/authorize';
import { pool, sql } from '../database/pool';
import { currentTags } from '../guideline-upgrade/renames';

/** How many different rulings on one term are shown. `PR` can be a response in one sentence and a pulse in the next. */
const MOST_RULINGS = 3;

/** SQL for whether the "Ruling" `r` still stands. */
export const STANDS = `(r."batchId" IS NULL OR (SELECT "undoneAt" IS NULL FROM "Batch" WHERE id = r."batchId"))`;
/** SQL for the fields of a `RulingView` that the "Ruling" `r` holds. */
export const RULING_FIELDS = `'id', r.id, 'outcome', r.outcome, 'tag', r.tag, 'concepts', r.concepts, 'note', r.note`;

/** Gives a function that spells a ruling's tags as the project's guideline now does. */
export async function inCurrentTags(scope: Scope) {
  const current = await currentTags(scope);
  return <R extends RulingView>(ruling: R): R => ({
    ...ruling,
    tag: ruling.tag && current(ruling.tag),
    pieces: ruling.pieces?.map((piece) => ({ ...piece, tag: current(piece.tag) })),
  });
}

/** The addendum's rulings on each of `terms`, newest first. Those that say the same are given once. */
export async function rulingsOn(scope: Scope, terms: readonly string[]): Promise<Map<string, RulingView[]>> {
  const [rows, respell] = await Promise.all([
    sql<{ term: string; ruling: RulingView }>(
      pool(),
      `SELECT t.term, json_strip_nulls(json_build_object(${RULING_FIELDS}, 'pieces', t.pieces)) AS ruling
       FROM (SELECT DISTINCT term, "rulingId", pieces FROM "RulingTerm" WHERE "projectId" = $1 AND term = ANY ($2)) t
       JOIN "Ruling" r ON r.id = t."rulingId" WHERE r.published AND ${STANDS} ORDER BY r."createdAt" DESC, r.id, t.pieces`,
      [scope.project.id, terms],
    ),
    inCurrentTags(scope),
  ]);
  const gist = ({ id, ...said }: RulingView) => JSON.stringify(said);
  const found = new Map<string, RulingView[]>();
  for (const row of rows) {
    const ruling = respell(row.ruling);
    const others = found.get(row.term) ?? [];
    if (others.length < MOST_RULINGS && !others.some((other) => gist(other) === gist(ruling))) {
      found.set(row.term, [...others, ruling]);
    }
  }
  return found;
}
