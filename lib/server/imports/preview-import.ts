import { newId } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import type { Input } from '@/lib/formats/inputs';
import { previewInputs, type Preview } from '@/lib/formats/preview';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { pool } from '../database/pool';
import { notFound } from '../failures';
import { enqueue } from '../jobs/jobs';
import { checkChoices, readingBatches } from './import-files';
import { Matcher } from './match-documents';
import type { ImportChoices, ImportCounts } from './schemas';

/** A preview reads this many documents, unless all are asked for. */
const QUICK = 5000;
const SAMPLE_CHARACTERS = 600;

export interface ImportPreview extends Preview {
  counts: ImportCounts;
  /** Documents whose text an earlier one in the files has, under another id. */
  sameText: number;
}

/** Stores nothing. */
export async function previewImport(
  scope: LeadScope,
  inputs: readonly Input[],
  choices: ImportChoices,
  { whole = false, onProgress }: { whole?: boolean; onProgress?: () => Promise<void> } = {},
): Promise<ImportPreview> {
  const matcher = new Matcher(scope, choices);
  const preview = await previewInputs(
    inputs,
    { ...choices, guideline: scope.guideline },
    {
      most: whole ? Infinity : QUICK,
      async *through(documents) {
        for await (const batch of readingBatches(documents)) {
          yield* await matcher.match(pool(), batch);
          await onProgress?.();
        }
      },
    },
  );
  const sample = preview.sample.map(({ metadata, ...document }) => {
    const text = new Text(document.text);
    const cut = document.spans.find(({ end }) => end > SAMPLE_CHARACTERS)?.start ?? Infinity;
    const end = Math.min(text.length, SAMPLE_CHARACTERS, cut);
    const spans = document.spans.filter((span) => span.end <= end);
    return { ...document, text: text.slice(0, end) + (end < text.length ? '…' : ''), spans };
  });
  return { ...preview, sample, counts: matcher.counts, sameText: matcher.sameText };
}

/** Gives the job's id. The ticket keeps a slower, older job from storing its answer over this one's. */
export async function startPreview(scope: LeadScope, uploadId: string, choices: ImportChoices, whole = false) {
  await checkChoices(pool(), scope, choices);
  const ticket = newId();
  await db().upload.update({ where: { id: uploadId, projectId: scope.project.id }, data: { preview: { ticket } } });
  return enqueue(scope, 'preview-import', { uploadId, choices, whole, ticket });
}

/** It quotes the files, so it is kept with the upload, and goes with it. It is text, since a file may hold a NUL. */
export async function storePreview(uploadId: string, ticket: string, preview: ImportPreview): Promise<void> {
  await db().upload.updateMany({
    where: { id: uploadId, preview: { path: ['ticket'], equals: ticket } },
    data: { preview: { json: JSON.stringify(preview) } },
  });
}

export async function readPreview(scope: LeadScope, uploadId: string): Promise<ImportPreview> {
  const upload = await db().upload.findUniqueOrThrow({ where: { id: uploadId, projectId: scope.project.id } });
  const { json } = (upload.preview ?? {}) as { json?: string };
  if (!json) throw notFound();
  await audit(scope, { action: 'upload.view', details: { uploadId } });
  return JSON.parse(json) as ImportPreview;
}
