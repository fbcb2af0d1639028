import { writeCsv } from '@/lib/formats/spreadsheet';
import { costMessages } from '@/lib/i18n/cost';
import type { Translate } from '@/lib/i18n/locale';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { pool, sql } from '../database/pool';
import { PAID_WORK } from './paid-work';

export interface Statement {
  month: string;
  userId: string;
  name: string;
  documents: number;
  spans: number;
  hours: number;
  perDocument: number | null;
  perSpan: number | null;
  perHour: number | null;
  /** Rounded once, to the currency's smallest unit. Empty where no rate applies. */
  amount: number | null;
}

/** Each annotator's total for each month, newest first. */
export function listStatements({ project }: LeadScope): Promise<Statement[]> {
  const { maximumFractionDigits } = new Intl.NumberFormat('en', {
    style: 'currency',
    currency: project.currency,
  }).resolvedOptions();
  return sql<Statement>(
    pool(),
    `SELECT to_char(t.month, 'YYYY-MM') AS month, u.id AS "userId", u.name, t.documents::int, t.spans::int, (t.ms / 3600000.0)::float AS hours,
       r."perDocument"::float, r."perSpan"::float, r."perHour"::float,
       round(t.documents * r."perDocument" + t.spans * r."perSpan" + t.ms * r."perHour" / 3600000, $3)::float AS amount
     FROM (SELECT "ownerId", date_trunc('month', at AT TIME ZONE $2) AS month, sum(documents) AS documents, sum(spans) AS spans, sum("activeMs") AS ms
       FROM (${PAID_WORK}) p GROUP BY 1, 2) t
     JOIN "User" u ON u.id = t."ownerId"
     LEFT JOIN LATERAL (
       SELECT * FROM "Rate" WHERE "projectId" = $1 AND month <= to_char(t.month, 'YYYY-MM') AND coalesce("userId", u.id) = u.id
       ORDER BY "userId" IS NULL, month DESC, id DESC LIMIT 1) r ON true
     ORDER BY t.month DESC, u.name`,
    [project.id, project.timeZone, maximumFractionDigits],
  );
}

/** A month as CSV: a line for each annotator, or one annotator's total followed by a line for each document. */
export async function writeStatement(scope: LeadScope, t: Translate, month: string, userId?: string): Promise<string> {
  const { id, timeZone, currency } = scope.project;
  const m = costMessages;
  const totals = (await listStatements(scope)).filter(
    (row) => row.month === month && (userId ?? row.userId) === row.userId,
  );
  const rows: (string | number | undefined)[][] = [
    [
      m.month,
      m.annotator,
      m.documents,
      m.spans,
      m.hours,
      m.perDocument,
      m.perSpan,
      m.perHour,
      m.amount,
      m.currency,
    ].map(t),
    ...totals.map((row) =>
      [
        month,
        row.name,
        row.documents,
        row.spans,
        row.hours.toFixed(4),
        row.perDocument,
        row.perSpan,
        row.perHour,
        row.amount,
        currency,
      ].map((cell) => cell ?? ''),
    ),
  ];
  if (userId) {
    const lines = await sql<{ at: string; externalId: string; documents: number; spans: number; activeMs: number }>(
      pool(),
      `SELECT to_char(at AT TIME ZONE $2, 'YYYY-MM-DD HH24:MI') AS at, coalesce(d."externalId", $5) AS "externalId", documents, spans, "activeMs"
       FROM (${PAID_WORK}) p LEFT JOIN "Document" d ON d.id = p."documentId"
       WHERE p."ownerId" = $3 AND to_char(at AT TIME ZONE $2, 'YYYY-MM') = $4 ORDER BY p.at`,
      [id, timeZone, userId, month, t(m.erased)],
    );
    rows.push([], [m.time, m.document, m.documents, m.spans, m.hours].map(t));
    for (const line of lines)
      rows.push([line.at, line.externalId, line.documents, line.spans, (line.activeMs / 3_600_000).toFixed(4)]);
  }
  await audit(scope, { action: 'statement.export', details: { month, userId } });
  return writeCsv(rows);
}
