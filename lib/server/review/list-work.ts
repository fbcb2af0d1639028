import * as z from 'zod';
import type { LeadScope } from '../access/authorize';
import { readAnnotation } from '../annotations/read-spans';
import { audit } from '../audit/record';
import { db } from '../database/client';
import type { Annotation } from '../database/generated/client';
import { pool, sql } from '../database/pool';
import { notFound } from '../failures';
import { readFeedback } from './feedback';

const PAGE = 50;

const LISTS = {
  waiting: `a.status = 'submitted' AND a."needsReview"`,
  submitted: `a.status = 'submitted'`,
  returned: `a.status = 'returned'`,
  approved: `a.status = 'approved'`,
};

export const reviewFilterSchema = z.object({
  list: z.enum(['waiting', 'submitted', 'returned', 'approved']).default('waiting'),
  annotator: z.uuid().optional(),
  page: z.coerce.number().int().min(1).max(1e6).default(1),
});
export type ReviewFilter = z.infer<typeof reviewFilterSchema>;

export interface ReviewRow extends Pick<
  Annotation,
  'id' | 'documentId' | 'revision' | 'spanCount' | 'activeMs' | 'submittedAt'
> {
  externalId: string;
  owner: string;
}

/** SQL for a list's annotations, given the project as $1 and any annotator as $2. Gold and practice are scored, not reviewed. */
const listed = (list: ReviewFilter['list']) =>
  `"Annotation" a WHERE a."projectId" = $1 AND a.kind = 'annotator' AND ${LISTS[list]} AND ($2::uuid IS NULL OR a."ownerId" = $2)
   AND a."documentId" NOT IN (SELECT id FROM "Document" WHERE "projectId" = $1 AND purpose IN ('gold', 'practice'))`;

/** In the documents' order, so that two people's work on one document comes together. */
export async function listWork({ project }: LeadScope, { list, annotator, page }: ReviewFilter) {
  const values = [project.id, annotator];
  const [work, [counted]] = await Promise.all([
    sql<ReviewRow>(
      pool(),
      `SELECT a.id, a."documentId", a.revision, a."spanCount", a."activeMs", a."submittedAt", d."externalId", u.name AS owner
       FROM (SELECT a.id FROM ${listed(list)} ORDER BY a."documentId", a.id LIMIT ${PAGE} OFFSET $3) page
       JOIN "Annotation" a USING (id) JOIN "Document" d ON d.id = a."documentId" JOIN "User" u ON u.id = a."ownerId"
       ORDER BY a."documentId", a.id`,
      [...values, (page - 1) * PAGE],
    ),
    sql<{ total: number }>(pool(), `SELECT count(*)::int AS total FROM ${listed(list)}`, values),
  ]);
  return { work, total: counted!.total, more: page * PAGE < counted!.total };
}

/** One piece of work with all that a reviewer needs, and the next in its list. */
export async function openWork(scope: LeadScope, annotationId: string, { list, annotator }: ReviewFilter) {
  const annotation = await readAnnotation(scope, annotationId);
  const { documentId, ownerId } = annotation;
  if (!ownerId) throw notFound();
  const [document, owner, feedback, [next]] = await Promise.all([
    db().document.findUniqueOrThrow({ where: { id: documentId }, select: { externalId: true, text: true } }),
    db().user.findUniqueOrThrow({ where: { id: ownerId }, select: { name: true } }),
    readFeedback(scope, annotationId),
    sql<{ id: string }>(
      pool(),
      `SELECT a.id FROM ${listed(list)} AND (a."documentId", a.id) > ($3, $4) ORDER BY a."documentId", a.id LIMIT 1`,
      [scope.project.id, annotator, documentId, annotationId],
    ),
    audit(scope, { action: 'document.view', documentId, details: { annotationId } }),
  ]);
  return { annotation, document, owner: owner.name, feedback, nextId: next?.id };
}
