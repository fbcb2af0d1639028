import type { SplitChoices } from '@/lib/formats/options';
import type { FirstCopies } from '@/lib/formats/splits';
import { sql, type Connection } from '../database/pool';

/** What `String.prototype.trim` removes. */
const SPACE =
  '\t\n\v\f\r \xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000\ufeff';

/**
 * Looks at unfinished documents too, so that none moves a later copy of its text by being finished. It lists only the
 * documents that have an earlier copy with a group, and reads no text unless the project has documents of both sorts.
 */
export async function firstCopiesIn(
  on: Connection,
  projectId: number,
  split?: SplitChoices,
): Promise<FirstCopies | undefined> {
  if (!split) return undefined;
  const group = `nullif(${split.by === 'title' ? 'title' : '"group"'}, '')`;
  const corpus = `"Document" WHERE "projectId" = $1 AND purpose <> 'practice'`;
  const rows = await sql<{ id: string; first: string | null }>(
    on,
    `SELECT id, first FROM (
       SELECT "externalId" AS id, own, first_value(own) OVER copies AS first, count(own) OVER copies AS grouped
       FROM (SELECT id AS number, "externalId", ${group} AS own, md5(btrim(text, $2)) AS hash FROM ${corpus}
         AND (SELECT count(${group}) BETWEEN 1 AND count(*) - 1 FROM ${corpus}) OFFSET 0) d
       WINDOW copies AS (PARTITION BY hash ORDER BY number)) placed
     WHERE own IS NULL AND grouped > 0`,
    [projectId, SPACE],
  );
  return new Map(rows.map(({ id, first }) => [id, first]));
}
