import { ShokenError } from '@/lib/core/errors';
import { fileMessages, noticeMessages as messages } from '@/lib/i18n/formats';
import { TextFile } from './decode';
import { inputFiles, type Input } from './inputs';
import { clip } from './notice';
import type { OpenFile, ReadOptions } from './reader';
import { recognize } from './recognize';
import { READERS } from './registry';
import { repairDocument, type ReadDocument } from './repair';

/**
 * The one way in for `check`, `convert` and import. Holds one document at a time.
 * A malformed file throws when the fault is reached, so a caller that stores must be able to take it all back.
 */
export async function* readDocuments(inputs: readonly Input[], options: ReadOptions): AsyncGenerator<ReadDocument> {
  const ids = new Set<string>();
  for await (const input of inputFiles(inputs)) {
    const { name } = input.source;
    const file: OpenFile = {
      ...input,
      name,
      text: new TextFile(input.source, options.encoding),
      notify: (notice, line = 1) => options.onNotice?.({ ...notice, position: { file: name, line, column: 1 } }),
    };
    const format = await recognize(file, options);
    if (!format) continue;
    let count = 0;
    let warned = false;
    for await (const raw of READERS[format](file, options)) {
      const { encoding, assumed } = file.text;
      if (++count === 1) {
        options.onFile?.({
          name,
          format,
          encoding: file.table?.sheets ? undefined : encoding,
          assumed,
          table: file.table,
        });
      }
      if (assumed && !warned) {
        file.notify({ code: 'assumed-encoding', kind: 'warning', message: messages.assumedEncoding(encoding) });
        warned = true;
      }
      const read = repairDocument({ ...raw, id: raw.id || `${file.stem}-${count}` }, name, options);
      // The copy keeps the set from holding on to the chunk that the id was cut from.
      if (ids.size === ids.add(JSON.stringify(read.document.id)).size) {
        const message = messages.repeatedId(clip(read.document.id));
        read.notices.push({ code: 'repeated-id', kind: 'warning', message, position: read.position });
      }
      yield read;
    }
    if (count === 0) file.notify({ code: 'empty-file', kind: 'left-out', message: messages.emptyFile });
  }
  if (ids.size === 0) {
    const names = inputs.slice(0, 3).map((input) => (typeof input === 'string' ? input : input.name));
    throw new ShokenError(
      'no-documents',
      fileMessages.noDocuments(names.join(', ') + (inputs.length > 3 ? ', …' : '')),
    );
  }
}
