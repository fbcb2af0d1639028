import type { TaggedDocument } from '@/lib/core/document';
import { isShokenError } from '@/lib/core/errors';
import type { Localized } from '@/lib/i18n/locale';
import type { Input } from './inputs';
import type { Notice } from './notice';
import { readDocuments } from './read';
import type { FileReport, ReadOptions, TableReport } from './reader';
import type { ReadDocument } from './repair';

export interface Preview {
  documents: number;
  spans: number;
  /** False if reading stopped at `most` documents or at an error. */
  complete: boolean;
  /** The first files, and the first documents. */
  files: FileReport[];
  sample: TaggedDocument[];
  /** How often each code came, with its first notices. */
  notices: { code: string; kind: Notice['kind']; count: number; examples: Notice[] }[];
  /** Labels that the `labels` option could map, the commonest first. */
  unknownLabels: { label: string; count: number }[];
  /** The codes `columns-needed` (with `table`), `encoding` and `offset-unit` are questions that an option answers. */
  error?: { code: string; message: Localized; table?: TableReport };
}

type Stage = (documents: AsyncIterable<ReadDocument>) => AsyncIterable<ReadDocument>;

const SHOWN = { files: 20, documents: 5, examples: 20, labels: 200 };

/** What an import would do, without storing anything. `through` may add notices, as about duplicates. */
export async function previewInputs(
  inputs: readonly Input[],
  options: ReadOptions,
  { most = Infinity, through = (documents) => documents }: { most?: number; through?: Stage } = {},
): Promise<Preview> {
  const preview: Preview = {
    documents: 0,
    spans: 0,
    complete: false,
    files: [],
    sample: [],
    notices: [],
    unknownLabels: [],
  };
  const labels = new Map<string, number>();
  const onNotice = (notice: Notice) => {
    const { code, kind, label } = notice;
    let group = preview.notices.find((other) => other.code === code);
    if (!group) preview.notices.push((group = { code, kind, count: 0, examples: [] }));
    if (group.count++ < SHOWN.examples) group.examples.push(notice);
    if (label !== undefined && (labels.has(label) || labels.size < SHOWN.labels))
      labels.set(label, (labels.get(label) ?? 0) + 1);
  };
  const onFile = (file: FileReport) => void (preview.files.length < SHOWN.files && preview.files.push(file));
  try {
    let stopped = false;
    for await (const { document, notices } of through(readDocuments(inputs, { ...options, onFile, onNotice }))) {
      if ((stopped = preview.documents === most)) break;
      if (preview.documents++ < SHOWN.documents) preview.sample.push(document);
      preview.spans += document.spans.length;
      notices.forEach(onNotice);
    }
    preview.complete = !stopped;
  } catch (error) {
    if (!isShokenError(error)) throw error;
    const { table } = (error.details ?? {}) as { table?: TableReport };
    preview.error = { code: error.code, message: error.localized, table };
  }
  preview.unknownLabels = Array.from(labels, ([label, count]) => ({ label, count })).sort((a, b) => b.count - a.count);
  return preview;
}
