import type { z } from 'zod';
import { termKey } from '@/lib/core/fold';
import type { Piece, RulingView } from '@/lib/core/rulings';
import { isLead, type ExpertScope, type LeadScope, type Scope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { pool, sql } from '../database/pool';
import { checkRuling } from './plan-ruling';
import { inCurrentTags, RULING_FIELDS, STANDS } from './read-rulings';
import type { ownRuleSchema } from './schemas';

const PAGE_ENTRIES = 50;
const MOST_TERMS = 200;

export interface AddendumEntry extends RulingView {
  /** Empty for a general rule. */
  terms: string[];
  /** A lead wrote it, and no span was ruled on. */
  own: boolean;
  published: boolean;
  settled: number;
  date: string;
  /** For leads and experts. */
  by?: string;
  /** Present where the reader may undo it. */
  batchId?: string;
}

export interface AddendumPage {
  entries: AddendumEntry[];
  more: boolean;
}

/**
 * Leads' own rules, then rulings, newest first. A lead sees all of it, and an expert also their own rulings. Others see
 * what is published, and of its terms only the short ones from documents that are not flagged.
 */
export async function listAddendum(scope: Scope, { search = '', page = 1 } = {}): Promise<AddendumPage> {
  const mine = `($2 OR r."userId" = $3::uuid)`;
  const terms = `FROM "RulingTerm" t WHERE t."rulingId" = r.id AND (t.listed OR ${mine})
    AND ($2 OR NOT coalesce((SELECT flagged FROM "Document" WHERE id = t."documentId"), false))`;
  const [rows, respell] = await Promise.all([
    sql<{ entry: AddendumEntry; cuts: Piece[][] | null }>(
      pool(),
      `SELECT json_strip_nulls(json_build_object(${RULING_FIELDS}, 'own', r."batchId" IS NULL, 'published', r.published,
           'settled', r.settled, 'date', r."createdAt", 'batchId', CASE WHEN ${mine} THEN r."batchId" END,
           'by', CASE WHEN $4 THEN (SELECT name FROM "User" WHERE id = r."userId") END,
           'terms', ARRAY(SELECT min(text) ${terms} GROUP BY term ORDER BY strpos(term, $5) = 0, min(id) LIMIT $8))) AS entry,
         (SELECT json_agg(pieces) FROM (SELECT DISTINCT pieces ${terms} LIMIT 2) p) AS cuts
       FROM (
         SELECT * FROM "Ruling" r WHERE r."projectId" = $1 AND (r.published OR ${mine}) AND ${STANDS} AND (
           (r."batchId" IS NULL AND strpos(lower(r.note), lower($9)) > 0)
           OR EXISTS (SELECT ${terms} AND (strpos(t.term, $5) > 0 OR strpos(lower(r.note), lower($9)) > 0)))
         ORDER BY r."batchId" IS NOT NULL, r."createdAt" DESC, r.id OFFSET $6 LIMIT $7
       ) r ORDER BY r."batchId" IS NOT NULL, r."createdAt" DESC, r.id`,
      [
        scope.project.id,
        isLead(scope),
        scope.userId,
        scope.role !== 'annotator',
        termKey(search),
        (page - 1) * PAGE_ENTRIES,
        PAGE_ENTRIES + 1,
        MOST_TERMS,
        search.trim(),
      ],
    ),
    inCurrentTags(scope),
  ]);
  const entries = rows
    .slice(0, PAGE_ENTRIES)
    .map(({ entry, cuts }) => respell({ ...entry, pieces: (cuts?.length === 1 && cuts[0]) || undefined }));
  return { entries, more: rows.length > PAGE_ENTRIES };
}

/** Adds a lead's own rule. One about certain words is also shown to whoever meets them. It changes no span. */
export async function addRule(scope: LeadScope, { text, tag, note, ...rule }: z.infer<typeof ownRuleSchema>) {
  checkRuling(scope.guideline, { tag });
  const projectId = scope.project.id;
  const outcome = tag ? 'tag' : rule.outcome === 'tag' ? undefined : rule.outcome;
  const terms = text ? { create: { projectId, text, term: termKey(text), listed: true } } : undefined;
  return db().$transaction(async (tx) => {
    const { id } = await tx.ruling.create({ data: { projectId, outcome, tag, note, terms, userId: scope.userId } });
    await audit(scope, { action: 'addendum.add', details: { rulingId: id } }, tx);
    return { id };
  });
}

/** Rewords an entry, or shows or hides it. An expert may change only their own. Spans stay as they were ruled. */
export async function changeEntry(scope: ExpertScope, id: string, data: { note?: string; published?: boolean }) {
  const where = { id, projectId: scope.project.id, userId: isLead(scope) ? undefined : scope.userId };
  await db().$transaction(async (tx) => {
    await tx.ruling.update({ where, data });
    await audit(scope, { action: 'addendum.change', details: { rulingId: id, published: data.published } }, tx);
  });
}

/** Deletes a lead's own rule. A ruling is undone or hidden instead. */
export async function deleteRule(scope: LeadScope, id: string): Promise<void> {
  await db().$transaction(async (tx) => {
    await tx.ruling.delete({ where: { id, projectId: scope.project.id, batchId: null } });
    await audit(scope, { action: 'addendum.delete', details: { rulingId: id } }, tx);
  });
}
