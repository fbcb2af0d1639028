import { clusters } from '@/lib/core/spans';
import type { Step } from '@/lib/core/steps';
import type { Extent } from '@/lib/core/text';
import { sql, type Connection } from '../database/pool';

export interface Decided extends Extent {
  documentId: number;
}

/** An edit to a final annotation decides every extent that it touches. */
export function decidedBy(documentId: number, steps: readonly Step[], also: readonly Extent[] = []): Decided[] {
  const touched = clusters<Extent>([...also, ...steps.flatMap((step) => [...step.remove, ...step.add])]);
  return touched.map(({ start, end }) => ({ documentId, start, end }));
}

export async function storeDecisions(
  on: Connection,
  decided: readonly Decided[],
  by: { userId: string; batchId?: string },
): Promise<void> {
  if (!decided.length) return;
  await sql(
    on,
    `INSERT INTO "Decision" ("documentId", start, "end", "userId", "batchId")
     SELECT "documentId", start, "end", $2::uuid, $3::uuid FROM json_populate_recordset(NULL::"Decision", $1::json)`,
    [JSON.stringify(decided), by.userId, by.batchId ?? null],
  );
}
