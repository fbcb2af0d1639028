import { trainingRows, type Run } from './training-rows';
import type { Writer } from './writer';

function lines({ tokens, label }: Run): string {
  if (!label) return `${tokens.join('\tO\n')}\tO\n`;
  const inside = `\tI-${label}\n`;
  return `${tokens[0]}\tB-${label}\n${tokens.length > 1 ? tokens.slice(1).join(inside) + inside : ''}`;
}

const writer = (documentStart: string): Writer => ({
  extension: 'conll',
  mediaType: 'text/plain',
  start: (options, lose) => ({
    document(document) {
      const rows = trainingRows(document, options, lose);
      return rows.length ? documentStart + rows.map(({ runs }) => `${runs.map(lines).join('')}\n`).join('') : '';
    },
  }),
});

/** A token and its BIO label on each line, and an empty line after each sentence. */
export const conllWriter = writer('');

/** The same, with the line by which `spacy convert` tells documents apart. */
export const spacyWriter = writer('-DOCSTART- -X- O O\n\n');
