import type { Guideline } from '@/lib/core/guideline';
import { CORRECTION } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import { conceptAttributes } from './concepts';
import { escapeAttribute, escapeText } from './markup';
import { isJapanese } from './tokens';
import type { ExportDocument, ExportMark, Writer, WriteOptions } from './writer';

type Attributes = [name: string, value: string | undefined][];
type Element = [name: string, attributes: Attributes];

function attributeList(attributes: Attributes): string {
  let list = '';
  for (const [name, value] of attributes) if (value !== undefined) list += ` ${name}="${escapeAttribute(value)}"`;
  return list;
}

function article(document: ExportDocument, attributes: Attributes, elementOf: (span: ExportMark) => Element): string {
  const text = new Text(document.text);
  let xml = `<article${attributeList([['id', document.id], ['title', document.title ?? ''], ...attributes])}>\n`;
  let from = 0;
  for (const span of document.spans) {
    const [name, own] = elementOf(span);
    xml += `${escapeText(text.slice(from, span.start))}<${name}${attributeList(own)}>${escapeText(text.of(span))}</${name}>`;
    from = span.end;
  }
  return `${xml}${escapeText(text.slice(from))}\n</article>\n`;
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
        const concepts = conceptAttributes(span);
        const suggested = options.candidates && concepts.length === 0 ? span.candidates?.[0]?.term : undefined;
        return [span.tag, [...Object.entries(span.attributes), ...concepts, ['suggested', suggested]]];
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
