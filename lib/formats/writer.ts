import type { TaggedDocument } from '@/lib/core/document';
import type { Guideline } from '@/lib/core/guideline';
import type { Mark } from '@/lib/core/spans';
import type { Loss, Split } from './catalog';
import type { WriteChoices } from './options';
import type { FirstCopies } from './splits';

export interface ExportMark extends Mark {
  /** Unconfirmed concepts, the best first. */
  candidates?: { term: string; icd10?: string | null; score: number }[];
}

/** Its spans are sorted and do not overlap. */
export type ExportDocument = TaggedDocument<ExportMark>;

export interface WriteOptions extends WriteChoices {
  guideline: Guideline;
  /** The corpus's name, for file names, the XML envelope and the dataset card. */
  name?: string;
  firstCopies?: FirstCopies;
  version?: string;
  date?: string;
  /** Markdown to add to the dataset card. A function is called after the last document. */
  card?: string | (() => string);
}

export interface WriteSummary {
  documents: number;
  spans: number;
  /** Spans by tag. */
  tags: Record<string, number>;
  /** Documents by split, when there are splits. */
  splits: Partial<Record<Split, number>>;
  /** How many documents, spans or sentences met each loss. */
  lost: Partial<Record<Loss, number>>;
}

export interface OutputFile {
  path: string;
  content: string;
}

/** One export in progress. With splits, each split's file gets its own head and tail. */
export interface Writing {
  head?: (first?: ExportDocument) => string;
  between?: string;
  tail?: string;
  /** The document's part of the main file, or files of its own. */
  document: (document: ExportDocument, split?: Split) => string | OutputFile[];
  /** Files that go with the documents, such as a config. Called after the last document. */
  companions?: (summary: WriteSummary) => OutputFile[];
}

export interface Writer {
  /** Of the main file. A format with none writes files for each document. */
  extension?: string;
  mediaType?: string;
  /** Whether the output is a folder even with no splits. */
  folder?: boolean;
  start: (options: WriteOptions, lose: (loss: Loss) => void) => Writing;
}
