import { pool, sql, type Connection } from '../database/pool';

export const DOWNLOADS = ['documents.export', 'release.download'];

export interface AuditEntry {
  /** `noun.verb`, such as `document.view`. */
  action: string;
  documentId?: number;
  /** Ids, counts and option names only. */
  details?: Record<string, string | number | boolean | null | undefined | (string | number)[]>;
  /** The documents that left in a file, in order of id. A search for one finds the event, if it is one of `DOWNLOADS`. */
  held?: readonly { id: number }[];
}

/** Each run of consecutive ids as its first and last, since a file may hold a whole corpus. */
function runsOf(documents: readonly { id: number }[]): [number, number][] {
  const runs: [number, number][] = [];
  for (const { id } of documents) {
    const last = runs.at(-1);
    if (last?.[1] === id - 1) last[1] = id;
    else runs.push([id, id]);
  }
  return runs;
}

/** Appends to the audit log. Pass the transaction of the change, so that both are stored or neither. */
export async function audit(
  by: { userId: string; project?: { id: number } },
  { action, documentId, details, held }: AuditEntry,
  on: Connection = pool(),
): Promise<void> {
  await sql(
    on,
    'INSERT INTO "AuditEvent" (action, "userId", "projectId", "documentId", details) VALUES ($1, $2, $3, $4, $5)',
    [
      action,
      by.userId,
      by.project?.id ?? null,
      documentId ?? null,
      JSON.stringify({ ...details, held: held && runsOf(held) }),
    ],
  );
}
