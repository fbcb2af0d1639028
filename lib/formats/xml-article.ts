import { LIMITS } from '@/lib/core/limits';
import { fileMessages as messages, noticeMessages } from '@/lib/i18n/formats';
import type { Localized } from '@/lib/i18n/locale';
import { fieldsSchema } from './fields';
import type { Locate } from './lines';
import { ENTITY, InlineBuilder, readAttributes, unescapeXml } from './markup';
import { clip, fileError } from './notice';
import { MOST_SPANS, tooManySpans, type RawDocument, type RawNotice, type RawSpan } from './reader';
import { controlFault, startTagFault, TOKEN, type Fault } from './xml-syntax';

const TOKENS = new RegExp(TOKEN, 'g');

function readMetadata(source: string | undefined): Record<string, unknown> | undefined {
  try {
    return source ? (fieldsSchema.shape.metadata.parse(JSON.parse(source)) ?? undefined) : undefined;
  } catch {
    return { metadata: source };
  }
}

/** Reads one `<article>` or `<document>`, which stands within `depth` other elements. Throws unless it is well-formed. */
export function readArticle(source: string, file: string, locate: Locate, line: number, depth: number): RawDocument {
  const refuse = (at: number, cause: Localized, code = 'bad-xml') => fileError(code, file, locate(at).line, cause);
  const check = (at: number, fault?: Fault) => {
    if (fault) throw fileError('bad-xml', file, locate(at).line + fault.line - 1, fault.cause);
  };
  const unescaped = (part: string, at: number) => {
    if (!part.includes('&')) return part;
    const stray = part.replace(ENTITY, (entity) => ' '.repeat(entity.length)).indexOf('&');
    if (stray >= 0) throw refuse(at + stray, messages.badEntity);
    return unescapeXml(part);
  };
  check(0, controlFault(source));

  const builder = new InlineBuilder();
  const notices: RawNotice[] = [];
  const open: { name: string; span?: RawSpan }[] = [];
  let fields: Record<string, string> = {};
  let [from, tags] = [0, 0];
  TOKENS.lastIndex = 0;
  for (let token; (token = TOKENS.exec(source));) {
    const { 0: whole, 1: closing, 2: name, 3: rest = '', index: at } = token;
    const relation = !closing && (name === 'brel' || name === 'trel');
    let before = source.slice(from, at);
    if (relation) before = before.replace(/\n {0,8}$/, '');
    else if (closing && open.length === 1 && before.endsWith('\n')) before = before.slice(0, -1);
    builder.text += unescaped(before, from);
    from = at + whole.length;

    if (closing) {
      const element = open.pop();
      if (!element || rest.trim()) throw refuse(at, messages.badMarkup);
      if (element.name !== name) throw refuse(at, messages.mismatchedTag(clip(element.name), clip(name!)));
      if (element.span) builder.close(element.span);
    } else if (name) {
      check(at, startTagFault(whole));
      unescaped(whole, at);
      let span: RawSpan | undefined;
      if (at === 0) {
        fields = readAttributes(rest);
        if (source[from] === '\n') from++;
      } else if (++tags > MOST_SPANS) throw tooManySpans(file, line);
      else if (relation) notices.push({ code: 'relation', kind: 'left-out', at, message: noticeMessages.relation });
      else span = builder.open(name, rest, at);
      if (!rest.endsWith('/') && depth + open.push({ name, span }) > LIMITS.xmlDepth) {
        throw refuse(at, messages.tooDeep(LIMITS.xmlDepth), 'too-large');
      }
    } else if (whole.startsWith('<![')) builder.text += whole.slice('<![CDATA['.length, -']]>'.length);
    else if (/^<\?char \d{1,5}\?>$/.test(whole)) builder.text += String.fromCharCode(parseInt(whole.slice(7)));
    else if (whole === '<') throw refuse(at, messages.badMarkup);
  }
  if (open.length) throw refuse(source.length, messages.cutShort);
  const { id, title, kind, group, metadata, ...others } = fields;
  const { text, spans } = builder.finish();
  return {
    id,
    title,
    kind,
    group,
    metadata: { ...others, ...readMetadata(metadata) },
    text,
    spans,
    line,
    locate,
    notices,
  };
}
