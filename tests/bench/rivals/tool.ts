import type { Page } from '@playwright/test';
import type { TaggedDocument } from '@/lib/core/document';
import type { Mark } from '@/lib/core/spans';

/** CSS selectors. */
export interface Screens {
  /** What opens a document, in a list. */
  row: string;
  /** Elements that between them hold the open document's text and nothing else. */
  text: string;
  /** One for each painted span, with its label in `data-label` or as its text. */
  span: string;
}

interface Project {
  cookies: { name: string; value: string }[];
  listUrl: string;
}

/** A project as its annotator has it. */
export interface Desk extends Project {
  /** The editor that hands out one document after another. */
  queueUrl: string;
  /** For each document, a function that sends what the editor sends to save one more span. */
  savers: () => Promise<((mark: Mark) => Promise<unknown>)[]>;
  /** How many spans the server holds. */
  countSpans: () => Promise<number>;
}

/** A project as its lead has it. */
export interface Archive extends Project {
  /** Uploads a file in the tool's own format, and waits until it is stored. */
  import: (file: Buffer) => Promise<unknown>;
  /** Downloads everything. Gives a function that counts the spans in the download, which is not timed. */
  export: () => Promise<() => Promise<number>>;
  /** Asks for the first page of hits, and gives its length. */
  search: (words: string) => Promise<number>;
}

/** One tool with an empty, migrated database. */
export interface Tool {
  version: string;
  database: string;
  screens: Screens;
  /** A page that is served once the tool is ready. */
  signInUrl: string;
  /** Starts its processes, and gives their ids. */
  spawn: () => number[];
  /** The documents in the tool's own format. */
  file: (documents: TaggedDocument[]) => Promise<Buffer>;
  desk: (documents: TaggedDocument[]) => Promise<Desk>;
  archive: () => Promise<Archive>;
  /** Makes a span with the fewest actions that the tool allows. `last` is the span made just before. */
  label: (page: Page, mark: Mark, drag: () => Promise<void>, last?: Mark) => Promise<void>;
  /** The keys that finish a document and bring the next. */
  submitKeys: string[];
  /** Actions for each span, for a tool that has a better way than `label`. */
  actions?: (page: Page, data: string, reports: number) => Promise<number>;
  /** Drops its database. */
  remove: () => Promise<void>;
}

export const PAGE_ROWS = 50;
