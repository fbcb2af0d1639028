import { CORRECTION } from '@/lib/core/spans';
import { FORMAT_LOSSES, SPLITS, TRAINING_FORMATS, type Loss, type Split } from './catalog';
import { safeFileName } from './file-name';
import { WRITERS } from './registry';
import { splitter } from './splits';
import type { ExportDocument, OutputFile, WriteOptions, WriteSummary } from './writer';
import { zipped } from './zip';

/** A whole file, or the next part of one. The parts of several files may take turns. */
export interface Piece extends OutputFile {
  whole: boolean;
}

/** An export that has not started. Read either `pieces` or `bytes()`, once. */
export interface Output {
  /** The name and type of what `bytes()` gives. */
  fileName: string;
  mediaType: string;
  /** The path of the one file that holds all documents, unless the output is a folder. */
  main?: string;
  pieces: AsyncIterable<Piece>;
  /** The one file, or a zip if there are more. The same documents and options give the same bytes. */
  bytes: () => AsyncIterable<Uint8Array>;
  /** Complete once all has been read. */
  summary: WriteSummary;
}

const PIECE_UNITS = 2 ** 15;

function countSpans({ spans }: ExportDocument, test: (span: ExportDocument['spans'][number]) => unknown): number {
  return spans.reduce((count, span) => count + (test(span) ? 1 : 0), 0);
}

/** The losses that show in a document itself. Writers count the others. */
const COUNTERS: Partial<Record<Loss, (document: ExportDocument, options: WriteOptions) => number>> = {
  title: ({ title }) => (title ? 1 : 0),
  kind: ({ kind }) => (kind ? 1 : 0),
  group: ({ group }) => (group ? 1 : 0),
  metadata: ({ metadata }) => (Object.keys(metadata ?? {}).length ? 1 : 0),
  concepts: (document) => countSpans(document, (span) => span.concepts?.length || span.noneFits),
  correction: (document) => countSpans(document, (span) => span.attributes[CORRECTION]),
  values: (document, { guideline }) => countSpans(document, (span) => guideline.valueOf(span)),
};

/** The one way out for `convert`, export and releases. Holds one document at a time. */
export function writeDocuments(
  documents: AsyncIterable<ExportDocument> | Iterable<ExportDocument>,
  options: WriteOptions,
): Output {
  const writer = WRITERS[options.format];
  const summary: WriteSummary = { documents: 0, spans: 0, tags: {}, splits: {}, lost: {} };
  for (const side of SPLITS) if (options.split?.[side]) summary.splits[side] = 0;
  const lose = (loss: Loss, count = 1) => void (count && (summary.lost[loss] = (summary.lost[loss] ?? 0) + count));
  const writing = writer.start(options, lose);
  const losses = [...FORMAT_LOSSES[options.format]];
  if (!options.attributes && TRAINING_FORMATS.some((name) => name === options.format)) losses.push('values');
  const stem = safeFileName(options.name || 'corpus');
  const main = writer.folder || options.split ? undefined : `${stem}.${writer.extension}`;

  async function* pieces(): AsyncGenerator<Piece> {
    const assign = options.split && splitter(options.split, options.firstCopies);
    const pathOf = (split: Split = 'train') => main ?? `${split}.${writer.extension}`;
    const unsent = new Map<string, string>();
    for await (const document of documents) {
      const split = assign?.(document);
      if (assign && !split) {
        lose('repeated-text');
        continue;
      }
      summary.documents++;
      summary.spans += document.spans.length;
      for (const { tag } of document.spans) summary.tags[tag] = (summary.tags[tag] ?? 0) + 1;
      if (split) summary.splits[split] = (summary.splits[split] ?? 0) + 1;
      for (const loss of losses) lose(loss, COUNTERS[loss]?.(document, options) ?? 0);

      const written = writing.document(document, split);
      if (typeof written !== 'string') {
        for (const file of written) yield { ...file, whole: true };
      } else if (written) {
        const path = pathOf(split);
        const before = unsent.get(path);
        const content =
          (before === undefined ? (writing.head?.(document) ?? '') : before + (writing.between ?? '')) + written;
        unsent.set(path, content.length < PIECE_UNITS ? content : '');
        if (content.length >= PIECE_UNITS) yield { path, content, whole: false };
      }
    }
    if (unsent.size === 0 && writer.extension) unsent.set(pathOf(), writing.head?.() ?? '');
    for (const [path, content] of unsent) yield { path, content: content + (writing.tail ?? ''), whole: false };
    for (const file of writing.companions?.(summary) ?? []) yield { ...file, whole: true };
  }

  const stream = pieces();
  if (!main || writing.companions) {
    const fileName = `${stem}-${options.format}.zip`;
    return { fileName, mediaType: 'application/zip', main, pieces: stream, summary, bytes: () => zipped(stream) };
  }
  return {
    fileName: main,
    mediaType: `${writer.mediaType}; charset=utf-8`,
    main,
    pieces: stream,
    summary,
    async *bytes() {
      for await (const { content } of stream) yield Buffer.from(content);
    },
  };
}
