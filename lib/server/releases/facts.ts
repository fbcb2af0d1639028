import type { LeadScope } from '../access/authorize';
import { summarizeBanks } from '../banks/list-banks';
import { pool, sql } from '../database/pool';
import { countExport } from '../exports/select-documents';
import { STANDS } from '../pending/read-rulings';
import { measureAgreement } from '../quality/agreement';

export interface RulingFact {
  id: string;
  date: string;
  outcome: string | null;
  tag: string | null;
  settled: number;
}

/** What a card says of the project, as it was at the freeze. Words of documents are looked up anew for each issue. */
export async function gatherFacts(scope: LeadScope) {
  const { project } = scope;
  const banks = await summarizeBanks('en', { projects: { some: { projectId: project.id } } });
  const rulings = await sql<RulingFact>(
    pool(),
    `SELECT id, to_char("createdAt" AT TIME ZONE 'UTC', 'YYYY-MM-DD') AS date, outcome, tag, settled FROM "Ruling" r
     WHERE "projectId" = $1 AND published AND ${STANDS} ORDER BY "createdAt", id`,
    [project.id],
  );
  const { documents, total, tags, kappas } = await measureAgreement(scope);
  return {
    project: project.name,
    agreement: { documents, total, tags, kappas },
    leftOut: (await countExport(scope, {})).leftOut,
    banks: banks.map(({ name, source, licence, rows }) => ({ name, source, licence, rows })),
    rulings,
  };
}

export type Facts = Awaited<ReturnType<typeof gatherFacts>>;
