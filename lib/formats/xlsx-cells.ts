import { readAttributes } from './markup';
import { ElementFinder, textOf, type XmlElement } from './xml-elements';

/** What the cells of a workbook refer to. */
export interface CellContext {
  strings: readonly string[];
  /** For each style, whether it shows a number as a date or time. */
  dateStyles: readonly boolean[];
  /** The serial number of 1970-01-01. */
  epoch: number;
}

const TEXTS = new ElementFinder('t');
const VALUES = new ElementFinder('v');
const FORMATS = new ElementFinder('numFmt');
const CELL_STYLES = new ElementFinder('cellXfs');
const STYLES = new ElementFinder('xf');
/** The built-in formats of dates and times, the East Asian and Thai ones included. */
const DATE_FORMAT_ID = /^(?:1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]|7[1-9]|8[01])$/;
/** What a format shows as it is: quoted and escaped characters, padding, colours and locales. */
const LITERAL = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^[\]]*\]/gi;

/** Excel writes a carriage return as `_x000D_`. */
export const unescapeCell = (text: string): string =>
  text.includes('_x')
    ? text.replace(/_x([\da-fA-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    : text;

/** A shared or inline string, without the furigana that Japanese Excel stores after its runs. */
export function richText({ content }: XmlElement): string {
  const furigana = content.search(/<(?:\w{1,20}:)?rPh\s/);
  return unescapeCell(
    TEXTS.within(furigana < 0 ? content : content.slice(0, furigana))
      .map(textOf)
      .join(''),
  );
}

export function readDateStyles(styles: string): boolean[] {
  const own = new Map(
    FORMATS.within(styles)
      .map(({ rest }) => readAttributes(rest))
      .filter(({ numFmtId }) => !DATE_FORMAT_ID.test(numFmtId ?? ''))
      .map(({ numFmtId, formatCode = '' }) => [numFmtId, /[ymdhs]/i.test(formatCode.replace(LITERAL, ''))]),
  );
  return STYLES.within(CELL_STYLES.within(styles)[0]?.content ?? '').map(({ rest }) => {
    const { numFmtId = '' } = readAttributes(rest);
    return own.get(numFmtId) ?? DATE_FORMAT_ID.test(numFmtId);
  });
}

const dateText = (date: Date) => date.toJSON()?.replace(/T00:00:00\.000Z$|\.000Z$/, '');

/** A cell as text, given its type `t` and style `s`, or nothing if it is damaged. An error such as `#N/A` is empty. */
export function cellText(cell: XmlElement, { t, s }: Record<string, string>, context: CellContext): string | undefined {
  if (t === 'inlineStr') return richText(cell);
  const [element] = VALUES.within(cell.content);
  const value = element && textOf(element);
  if (!value || t === 'e') return '';
  if (t === 's') return context.strings[Number(value)];
  if (t === 'str') return unescapeCell(value);
  if (t === 'b') return value === '0' ? 'FALSE' : 'TRUE';
  if (t === 'd') return dateText(new Date(/T[\d:.]+$/.test(value) ? `${value}Z` : value));
  const number = Number(value);
  if (Number.isNaN(number)) return undefined;
  const date = context.dateStyles[Number(s)] && dateText(new Date(Math.round((number - context.epoch) * 86_400_000)));
  return date || String(number);
}
