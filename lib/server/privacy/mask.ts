import { requireExtent } from '@/lib/core/rules';
import { clusters, type Span } from '@/lib/core/spans';
import { Text, type Extent } from '@/lib/core/text';
import type { LeadScope } from '../access/authorize';
import { lockDocuments } from '../annotations/lock';
import { settleDocuments } from '../annotations/settle';
import { insertSpans, loadSpans, spanRow } from '../annotations/span-rows';
import { audit } from '../audit/record';
import { db } from '../database/client';
import type { Prisma } from '../database/generated/client';
import { sql } from '../database/pool';
import { notFound } from '../failures';
import { searchRow } from '../search/search-text';
import { blackOut, hideWords, maskCorrection, occurrences, type Masking } from './black-out';
import { finishWithdrawal, withdrawCopies, type Withdrawn } from './withdraw';

/** Masks the words in all that people typed about a document: questions, corrections, comments, reasons and notes. */
async function maskTyped(
  tx: Prisma.TransactionClient,
  documentId: number,
  text: Text,
  masking: Masking,
): Promise<void> {
  const { words } = masking;
  const masked = (span: Span): Span => ({
    ...maskCorrection(span, masking),
    question: span.question && hideWords(span.question, words),
  });
  const annotations = await tx.annotation.findMany({ where: { documentId }, include: { steps: true } });
  const spans = await loadSpans(
    tx,
    annotations.map(({ id }) => id),
  );
  for (const { steps, ...annotation } of annotations) {
    const rows = spans.get(annotation.id)!.map((span) => spanRow(annotation, text, masked(span)));
    await tx.span.deleteMany({ where: { annotationId: annotation.id } });
    await insertSpans(tx, rows);
    const changed = steps.map(({ id, remove, add }) => ({
      id,
      remove: (remove as unknown as Span[]).map(masked),
      add: (add as unknown as Span[]).map(masked),
    }));
    await sql(
      tx,
      `UPDATE "Step" s SET remove = n.remove, add = n.add FROM json_populate_recordset(NULL::"Step", $2::json) n
       WHERE s."annotationId" = $1::uuid AND s.id = n.id`,
      [annotation.id, JSON.stringify(changed)],
    );
    await tx.annotation.update({
      where: { id: annotation.id },
      data: { skipReason: hideWords(annotation.skipReason, words) },
    });
  }
  for (const { id, text } of await tx.reviewComment.findMany({ where: { annotation: { documentId } } })) {
    await tx.reviewComment.update({ where: { id }, data: { text: hideWords(text, words) } });
  }
  for (const { start, end, note } of await tx.referral.findMany({ where: { documentId } })) {
    await tx.referral.updateMany({ where: { documentId, start, end }, data: { note: hideWords(note, words) } });
  }
  for (const { id, note } of await tx.ruling.findMany({ where: { terms: { some: { documentId } } } })) {
    await tx.ruling.update({ where: { id }, data: { note: hideWords(note, words) } });
  }
  await tx.rulingTerm.deleteMany({ where: { documentId } });
}

/**
 * Replaces personal data with ■ for good. With `everywhere`, the same words go from the rest of the text too. They always
 * go from the title, the metadata and whatever was typed about the document.
 */
export async function maskDocument(
  scope: LeadScope,
  documentId: number,
  chosen: Extent[],
  everywhere: boolean,
): Promise<Withdrawn> {
  const { createdAt, releases } = await db().$transaction(async (tx) => {
    const before = (await lockDocuments(tx, scope, [documentId])).get(documentId);
    if (!before) throw notFound();
    for (const extent of chosen) requireExtent(before, extent);
    const words = [...new Set(chosen.map((extent) => before.of(extent).trim()))];
    const extents = clusters([
      ...chosen.map((extent) => before.snap(extent)),
      ...(everywhere ? occurrences(before.value, words) : []),
    ]).map(({ start, end }) => ({ start, end }));
    const text = new Text(blackOut(before, extents));

    const releases = await withdrawCopies(tx, scope, [documentId], { reason: 'masked', extents, words });
    const { title, metadata, createdAt } = await tx.document.findUniqueOrThrow({ where: { id: documentId } });
    await sql(tx, 'UPDATE "Document" SET text = $2, title = $3, metadata = $4::json WHERE id = $1', [
      documentId,
      text.value,
      hideWords(title, words),
      metadata && JSON.stringify(hideWords(metadata, words)),
    ]);
    await sql(
      tx,
      `UPDATE "SearchText" x SET signature = n.signature, folded = n.folded
       FROM json_populate_record(NULL::"SearchText", $1::json) n WHERE x."documentId" = n."documentId"`,
      [JSON.stringify(searchRow(scope.project.id, documentId, text.value))],
    );
    await maskTyped(tx, documentId, text, { extents, words });
    await settleDocuments(tx, scope, [documentId]);
    await audit(scope, { action: 'document.mask', documentId, details: { places: extents.length } }, tx);
    return { createdAt, releases };
  });
  return finishWithdrawal(scope, [createdAt], releases);
}
