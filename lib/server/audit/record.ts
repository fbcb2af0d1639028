import { pool, sql, type Connection } from '../database/pool';

export interface AuditEntry {
  /** `noun.verb`, such as `document.view`. */
  action: string;
  documentId?: number;
  /** Ids, counts and option names only. */
  details?: Record<string, string | number | boolean | null | undefined | (string | number)[]>;
}

/** Appends to the audit log. Pass the transaction of the change, so that both are stored or neither. */
export async function audit(
  by: { userId: string; project?: { id: number } },
  { action, documentId, details }: AuditEntry,
  on: Connection = pool(),
): Promise<void> {
  await sql(
    on,
    'INSERT INTO "AuditEvent" (action, "userId", "projectId", "documentId", details) VALUES ($1, $2, $3, $4, $5)',
    [action, by.userId, by.project?.id ?? null, documentId ?? null, JSON.stringify(details ?? {})],
  );
}
