import type { Guideline } from '@/lib/core/guideline';
import { CORRECTION } from '@/lib/core/spans';
import { isJapanese, Text } from '@/lib/core/text';
import { attributeList, inlineXml, paperElement, type Attributes, type Element } from './inline-xml';
import { escapeText } from './markup';
import type { ExportDocument, ExportMark, Writer, WriteOptions } from './writer';

function article(
  { id, title = '', text, spans }: ExportDocument,
  fields: Attributes,
  elementOf: (span: ExportMark) => Element,
): string {
  return `<article${attributeList([['id', id], ['title', title], ...fields])}>\n${inlineXml(new Text(text), spans, elementOf)}\n</article>\n`;
}

const envelope = ({ name = 'corpus', version = '', date = '' }: WriteOptions) => ({
  head(first?: ExportDocument) {
    const language = first ? (isJapanese(first.text) ? 'JA' : 'EN') : '';
    const metadata = { name, dataset: '', language, creator: '', version, 'release-date': date, origin: '' };
    const lines = Object.entries(metadata).map(([key, value]) => `<${key}>${escapeText(value)}</${key}>\n`);
    return `<?xml version="1.0" encoding="UTF-8"?>\n<root>\n<metadata>\n${lines.join('')}</metadata>\n<articles>\n`;
  },
  tail: '</articles>\n</root>\n',
});

export const xmlWriter: Writer = {
  extension: 'xml',
  mediaType: 'application/xml',
  start: (options) => ({
    ...envelope(options),
    document(document) {
      const { kind, group, metadata } = document;
      // JSON can escape the two characters that XML lacks.
      const json = JSON.stringify(metadata ?? {}).replace(
        /[\ufffe\uffff]/g,
        (c) => `\\u${c.charCodeAt(0).toString(16)}`,
      );
      const fields = Object.entries({ kind, group, metadata: json === '{}' ? undefined : json });
      return article(document, fields, (span) => {
        const [name, attributes] = paperElement(span);
        const unlinked = !span.concepts?.length && !span.noneFits;
        if (options.candidates && unlinked) attributes.push(['suggested', span.candidates?.[0]?.term]);
        return [name, attributes];
      });
    },
  }),
};

/** MedTxt spells a value by its alias, where it has one: `med` for the type CC. */
function medtxtValue(guideline: Guideline, span: ExportMark): string | undefined {
  const value = guideline.valueOf(span);
  return (
    guideline.attributeOf(span.tag)?.values.find(({ name }) => name === value)?.aliases[0] ?? value
  )?.toLowerCase();
}

export const medtxtWriter: Writer = {
  ...xmlWriter,
  start: (options, lose) => ({
    ...envelope(options),
    document: (document) =>
      article(document, [], (span) => {
        const { guideline } = options;
        const attribute = guideline.tag(span.tag)?.attribute;
        const value = medtxtValue(guideline, span);
        const attributes: Attributes = [[CORRECTION, span.attributes[CORRECTION]]];
        // The DTD requires every value but certainty. An undecided span is valid only as Pending.
        if (attribute?.required && !value && span.tag !== guideline.data.tnm?.tag) {
          lose('unfinished-spans');
          return [guideline.pendingTag.toLowerCase(), attributes];
        }
        return [span.tag.toLowerCase(), attribute ? [[attribute.name, value], ...attributes] : attributes];
      }),
  }),
};
