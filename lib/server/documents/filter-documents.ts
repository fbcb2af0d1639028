import * as z from 'zod';
import { typedText } from '@/lib/core/span-schema';
import type { LeadScope } from '../access/authorize';
import { DocumentStatus } from '../database/generated/enums';

/** Unfinished work counts as abandoned when nobody has touched it for this long. */
export const IDLE_DAYS = 3;

const hasWork = (condition: string) =>
  `d.id IN (SELECT "documentId" FROM "Annotation" WHERE "projectId" = $1 AND kind = 'annotator' AND ${condition})`;

const ONLY = {
  flagged: 'd.flagged',
  skipped: `(d.status = 'open' AND ${hasWork(`status = 'skipped'`)})`,
  idle: hasWork(`status IN ('draft', 'returned') AND "updatedAt" < now() - interval '${IDLE_DAYS} days'`),
  gold: `d.purpose = 'gold'`,
};

export const documentFilterSchema = z.object({
  status: z.enum(DocumentStatus).optional(),
  kind: typedText(1000).optional(),
  annotator: z.uuid().optional(),
  only: z.enum(['flagged', 'skipped', 'idle', 'gold']).optional(),
  /** Any part of the user's id, in any letter case. */
  id: typedText(1000).trim().optional(),
});
export type DocumentFilter = z.infer<typeof documentFilterSchema>;

/** SQL for the documents `d` that pass, with its values. Practice documents belong to the course, and never pass. */
export function filterDocuments({ project }: LeadScope, { status, kind, annotator, only, id }: DocumentFilter) {
  const values: unknown[] = [project.id];
  const value = (given: string) => `$${values.push(given)}`;
  const conditions = [
    `d."projectId" = $1 AND d.purpose <> 'practice'`,
    status && `d.purpose = 'work' AND d.status = ${value(status)}`,
    kind && `d.kind = ${value(kind)}`,
    annotator && hasWork(`"ownerId" = ${value(annotator)}`),
    only && ONLY[only],
    id && `strpos(lower(d."externalId"), lower(${value(id)})) > 0`,
  ];
  return { from: `"Document" d WHERE ${conditions.filter(Boolean).join(' AND ')}`, values };
}
