import { fileMessages, noticeMessages } from '@/lib/i18n/formats';
import type { ReadFormat } from './catalog';
import { hasTextColumn } from './columns';
import { jsonRecords } from './json-records';
import { fileError } from './notice';
import type { OpenFile, ReadOptions } from './reader';
import { extensionOf } from './source';

const TABLES = new Set(['csv', 'tsv', 'xlsx', 'xlsm']);
const JSONS = new Set(['json', 'jsonl', 'ndjson']);
const TEXTS = new Set(['txt', 'text', 'xml']);
/** Files that may well hold records, but must be saved in another form first. */
const FOREIGN = new Set(['pdf', 'doc', 'docx', 'rtf', 'xls', 'ods', 'odt', 'numbers', 'gz', '7z', 'rar', 'lzh']);
const XML_START = /^\s*<(?:\?xml\s|!DOCTYPE (?:root|corpus)|(?:root|corpus|articles)>\s*<|(?:article|document) id=)/;
/** What our own Label Studio export ships beside its tasks. */
const LABELLING_CONFIG = /^\s*<View>/;

async function jsonDialect(file: OpenFile): Promise<ReadFormat> {
  for await (const { value } of jsonRecords(file.text)) {
    if ('spans' in value) break;
    if ('ner_tags' in value) throw fileError('unknown-format', file.name, 1, fileMessages.tokenLabels);
    const task = typeof value.data === 'object' && !('text' in value);
    if (task || 'annotation_id' in value) return 'label-studio';
    if (['label', 'labels', 'entities'].some((key) => Array.isArray(value[key]))) return 'doccano';
    break;
  }
  return 'jsonl';
}

/** The format of a file, or nothing for one in a folder or zip that holds no documents. */
export async function recognize(file: OpenFile, { from }: ReadOptions): Promise<ReadFormat | undefined> {
  const extension = extensionOf(file.name);
  if (file.found && ![TABLES, JSONS, TEXTS].some((known) => known.has(extension))) {
    return void file.notify({ code: 'skipped-file', kind: 'left-out', message: noticeMessages.skippedFile });
  }
  if (file.standoff) return from ?? 'brat';
  if (TABLES.has(extension)) return from ?? 'table';
  if (!from && FOREIGN.has(extension))
    throw fileError('unknown-format', file.name, undefined, fileMessages.foreign(extension));
  const head = await file.text.head();
  if (file.found && LABELLING_CONFIG.test(head)) return undefined;
  if (from) return from;
  if (extension === 'xml' || XML_START.test(head)) return 'xml';
  if (JSONS.has(extension) || /^\s*(?:\[\s*)?\{\s*"\w+"\s*:/.test(head)) return jsonDialect(file);
  // Excel saves "Unicode text" as tab-separated .txt.
  const names = /^.*/.exec(head)![0].split('\t');
  return names.length > 1 && hasTextColumn(names) ? 'table' : 'text';
}
