import type { TaggedDocument } from '@/lib/core/document';
import type { Guideline } from '@/lib/core/guideline';
import { LIMITS } from '@/lib/core/limits';
import type { Mark } from '@/lib/core/spans';
import { fileMessages } from '@/lib/i18n/formats';
import type { ReadFormat } from './catalog';
import type { TextFile } from './decode';
import type { InputFile } from './inputs';
import type { Locate } from './lines';
import { fileError, type Notice } from './notice';
import type { Columns, ReadChoices } from './options';

/** A span in its file's own spelling and offsets. */
export interface RawSpan extends Mark {
  /** Where the file has it, for the document's `locate`. */
  at: number;
  /** The words that the file says it covers. */
  quote?: string;
}

export type RawNotice = Omit<Notice, 'position'> & { at?: number };

/** What a reader gives. The pipeline checks and repairs it. */
export interface RawDocument extends Omit<TaggedDocument<RawSpan>, 'id'> {
  id?: string;
  line: number;
  /** Without it, everything in the document is reported at `line`. */
  locate?: Locate;
  notices?: RawNotice[];
  /** Whether the offsets were written by a program, and so have a unit to be found. This is the format's usual one. */
  unit?: 'code-points' | 'utf-16' | 'unknown';
  /** Whether such offsets may count a byte-order mark that `text` lacks. */
  marked?: boolean;
  /** The file that `locate` speaks of, if it is not the one with the text. */
  spanFile?: string;
}

export interface TableReport {
  /** The names of the columns, or their numbers in a table with no header. */
  names: string[];
  /** The mapping in use, by column number. */
  columns: Columns;
  /** The first rows as they are, the header among them, with long cells shortened. */
  rows: { line: number; cells: string[] }[];
  sheets?: string[];
}

export interface FileReport {
  name: string;
  format: ReadFormat;
  encoding?: string;
  /** Whether the encoding is a guess. */
  assumed: boolean;
  table?: TableReport;
}

export interface ReadOptions extends ReadChoices {
  guideline: Guideline;
  /** Called before a file's first document. */
  onFile?: (report: FileReport) => void;
  /** Called for what concerns a file as a whole. A document's own notices come with it. */
  onNotice?: (notice: Notice) => void;
}

export interface OpenFile extends InputFile {
  name: string;
  text: TextFile;
  table?: TableReport;
  notify: (notice: Omit<Notice, 'position'>, line?: number) => void;
}

export type Reader = (file: OpenFile, options: ReadOptions) => AsyncIterable<RawDocument>;

/** The most source that one document may take: room for the longest text with a tag on every few characters. */
export const RECORD_UNITS = 80 * LIMITS.documentCharacters;

export const documentTooLong = (file: string, line?: number) =>
  fileError('too-large', file, line, fileMessages.documentTooLong(LIMITS.documentCharacters));

/** No more spans can stand side by side in the longest text. A reader stops here, since each costs far more than its source. */
export const MOST_SPANS = LIMITS.documentCharacters;

export const tooManySpans = (file: string, line?: number) =>
  fileError('too-large', file, line, fileMessages.tooManyTags(MOST_SPANS));
