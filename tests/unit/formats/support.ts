import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import Encoding from 'encoding-japanese';
import { onTestFinished } from 'vitest';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import type { TaggedDocument } from '@/lib/core/document';
import { isShokenError } from '@/lib/core/errors';
import { Text } from '@/lib/core/text';
import type { Input } from '@/lib/formats/inputs';
import type { Notice } from '@/lib/formats/notice';
import type { ReadChoices } from '@/lib/formats/options';
import { readDocuments } from '@/lib/formats/read';
import { bytesSource } from '@/lib/formats/source';
import { writeDocuments } from '@/lib/formats/write';
import type { ExportDocument, WriteOptions } from '@/lib/formats/writer';
import { inline, showInline } from '@/tests/support/inline';

export type Files = Record<string, string | Uint8Array>;
type Writing = Omit<WriteOptions, 'guideline'>;

const inputsOf = (files: Files | Input[]) =>
  Array.isArray(files) ? files : Object.entries(files).map(([name, content]) => bytesSource(name, content));

/** `shown` has each document in the shorthand of `inline`, and `codes` the code of each notice. */
export async function read(files: Files | Input[], choices: ReadChoices = {}) {
  const documents: TaggedDocument[] = [];
  const notices: Notice[] = [];
  const options = { guideline, ...choices, onNotice: (notice: Notice) => notices.push(notice) };
  for await (const item of readDocuments(inputsOf(files), options)) {
    documents.push(item.document);
    notices.push(...item.notices);
  }
  const shown = documents.map(({ text, spans }) => showInline(new Text(text), spans));
  return { documents, notices, shown, codes: notices.map(({ code }) => code), ids: documents.map(({ id }) => id) };
}

/** `code message` of the error that reading gives. */
export const refusal = (files: Files | Input[], choices?: ReadChoices): Promise<string> =>
  read(files, choices).then(
    () => 'accepted',
    (error: Error) => (isShokenError(error) ? `${error.code} ${error.message}` : Promise.reject(error)),
  );

export async function write(documents: ExportDocument[], options: Writing) {
  const output = writeDocuments(documents, { guideline, ...options });
  const files: Record<string, string> = {};
  for await (const { path, content } of output.pieces) files[path] = (files[path] ?? '') + content;
  return { files, main: files[output.main ?? 'train.jsonl'] ?? '', ...output.summary };
}

export async function download(documents: ExportDocument[], options: Writing): Promise<Files> {
  const output = writeDocuments(documents, { guideline, ...options });
  return { [output.fileName]: await buffer(output.bytes()) };
}

export function tagged(source: string, fields: Partial<TaggedDocument> = {}): TaggedDocument {
  const { text, spans } = inline(source);
  return { id: '1', ...fields, text: text.value, spans: spans.map(({ id, origin, ...mark }) => mark) };
}

export const corpus = (body: string): string =>
  `<?xml version="1.0"?>\n<root><articles>\n<article id="1" title="">\n${body}\n</article>\n</articles></root>\n`;

export const encoded = (text: string, to: 'SJIS' | 'EUCJP' | 'JIS'): Buffer =>
  Buffer.from(Encoding.convert(Encoding.stringToCode(text), { from: 'UNICODE', to }));

/** A folder that goes when the test ends. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'shoken-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
