import { basename } from 'node:path';
import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import { withoutExtension, type Source } from '@/lib/formats/source';
import { tableCells } from '@/lib/formats/table';
import { normalizeMessages } from '@/lib/i18n/normalize';
import { columnMappingSchema, type ColumnMapping } from '@/lib/normalize/column-mapping';
import { previewBank, readBank, SAMPLE_ROWS, type BankPreview } from '@/lib/normalize/read-bank';
import type { Actor } from '../access/actor';
import { db } from '../database/client';
import { notFound } from '../failures';
import { enqueue } from '../jobs/jobs';
import type { JobContext } from '../jobs/run-job';
import { storeUpload, uploadSource } from '../uploads/uploads';
import { recognizeJppb } from './jppb';
import { bankDetailsSchema, checkDetails, saveBank, type BankDetails } from './save-bank';

const SAMPLE_CELLS = 200_000;

export const newBankSchema = bankDetailsSchema.extend({ uploadId: z.uuid(), mapping: columnMappingSchema.optional() });
export type NewBank = z.infer<typeof newBankSchema>;

/** The first rows of a file, and what to call its bank unless the admin says otherwise. */
type Sample = { table: string[][]; details: BankDetails };
export type UploadPreview = BankPreview & Pick<Sample, 'details'>;

export async function defaultDetails(source: Source): Promise<BankDetails> {
  const file = basename(source.name);
  return (await recognizeJppb(source)) ?? { name: withoutExtension(file).slice(0, 80), source: file, licence: '' };
}

/** Even the first rows of a workbook take seconds to reach, so a job reads them. */
export async function uploadBank(
  actor: Actor,
  name: string,
  request: Request,
): Promise<{ uploadId: string; jobId: string }> {
  const uploadId = await storeUpload(name, request);
  return { uploadId, jobId: await enqueue(actor, 'sample-bank', { uploadId }) };
}

export async function sampleUpload(id: string): Promise<void> {
  const source = await uploadSource(id);
  const table: string[][] = [];
  let cells = 0;
  for await (const row of tableCells(source)) {
    table.push(row.map((cell) => cell.replace(/[\p{Cc}\p{Cs}]/gu, ' ')));
    if (table.length === SAMPLE_ROWS || (cells += row.length) > SAMPLE_CELLS) break;
  }
  if (table.length === 0) throw new ShokenError('empty-bank', normalizeMessages.noRows(source.name));
  const details = await defaultDetails(source);
  await db().upload.update({ where: { id }, data: { preview: { table, details } satisfies Sample } });
}

export async function previewUpload(id: string, mapping?: ColumnMapping): Promise<UploadPreview> {
  const { preview } = await db().upload.findFirstOrThrow({ where: { id, projectId: null } });
  if (!preview) throw notFound();
  const { table, details } = preview as Sample;
  return { ...(await previewBank(table, mapping)), details };
}

export async function startAddingBank(actor: Actor, bank: NewBank): Promise<{ jobId: string }> {
  await uploadSource(bank.uploadId);
  await checkDetails(bank);
  return { jobId: await enqueue(actor, 'add-bank', bank) };
}

export interface AddedBank {
  bankId: number;
  /** Rows left out because their phrase is empty or too long. */
  skipped: number;
}

/** The upload's id becomes the bank's version, which tells a repeated job that its work is done. */
export async function addUploadedBank(
  by: Pick<Actor, 'userId'>,
  { uploadId, mapping, ...details }: NewBank,
  progress: JobContext['progress'],
): Promise<AddedBank> {
  const saved = await db().bank.findUnique({ where: { version: uploadId }, select: { id: true } });
  if (saved) return { bankId: saved.id, skipped: 0 };
  const source = await uploadSource(uploadId);
  const { rows, skipped } = await readBank(tableCells(source), source.name, mapping);
  const jppb = !!(await recognizeJppb(source));
  const bankId = await saveBank(by, details, rows, { jppb, version: uploadId, progress });
  await db().upload.deleteMany({ where: { id: uploadId } });
  return { bankId, skipped };
}
