import { XMLValidator } from 'fast-xml-parser';
import { fileMessages as messages } from '@/lib/i18n/formats';
import type { Localized } from '@/lib/i18n/locale';
import { countLines } from './lines';
import { OPAQUE, TAG_REST } from './markup';
import { clip } from './notice';

/** The source of a pattern for a tag, for something opaque, or for a `<` that starts neither. */
export const TOKEN = `<(/?)([^\\s<>/!?"']+)(${TAG_REST})>|${OPAQUE}|<`;
const CONTROL = /[^\t\n -\ufffd]/;
/** A start tag as programs write it. The validator is many times slower, and is kept for the rest. */
const PLAIN_TAG = /^<[A-Za-z][\w-]*(?: ([A-Za-z]\w*)="[^"]*"(?![^]* \1=))*>$/;

/** Why some XML is not well-formed. The line counts from 1. */
export interface Fault {
  line: number;
  cause: Localized;
}

export function controlFault(source: string): Fault | undefined {
  const at = source.search(CONTROL);
  if (at < 0) return undefined;
  return { line: 1 + countLines(source, 0, at), cause: messages.controlCharacter(source.charCodeAt(at)) };
}

export function syntaxFault(source: string): Fault | undefined {
  const result = XMLValidator.validate(source);
  if (result === true) return undefined;
  // The validator's own messages may quote the text, so only the names of elements are passed on.
  const { code, msg, line } = result.err;
  const [, wanted, got] = /^Expected closing tag '(.*?)'.* closing tag '(.*)'/.exec(msg) ?? [];
  if (wanted && got) return { line, cause: messages.mismatchedTag(clip(wanted), clip(got)) };
  if (/^Unclosed tag|^Invalid '\[/.test(msg))
    return { line: 1 + countLines(source.trimEnd()), cause: messages.cutShort };
  return { line, cause: code === 'InvalidAttr' ? messages.badAttribute : messages.badMarkup };
}

export const startTagFault = (tag: string): Fault | undefined =>
  PLAIN_TAG.test(tag) ? undefined : syntaxFault(tag.replace(/\/?>$/, '/>'));
