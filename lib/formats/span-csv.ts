import { CORRECTION } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import { conceptAttributes } from './concepts';
import { CSV_START, csvRow } from './spreadsheet';
import type { Writer } from './writer';

const HEADER = 'document_id title kind group start end tag value words correction norm icd10 bank none_fits'.split(' ');

/** A span a row, for counting and filtering in a spreadsheet. */
export const csvWriter: Writer = {
  extension: 'csv',
  mediaType: 'text/csv',
  start: ({ guideline }) => ({
    head: () => CSV_START + csvRow(HEADER),
    document(document) {
      const text = new Text(document.text);
      const lead = csvRow([document.id, document.title, document.kind, document.group]).slice(0, -2);
      let rows = '';
      for (const span of document.spans) {
        const { norm, icd10, bank } = Object.fromEntries(conceptAttributes(span));
        const concepts = [norm, icd10, bank, span.noneFits ? 'TRUE' : ''];
        rows += `${lead},${csvRow([span.start, span.end, span.tag, guideline.valueOf(span), text.of(span), span.attributes[CORRECTION], ...concepts])}`;
      }
      return rows;
    },
  }),
};
