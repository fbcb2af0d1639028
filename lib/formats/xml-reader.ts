import { XMLValidator } from 'fast-xml-parser';
import { LIMITS } from '@/lib/core/limits';
import { countLeading } from '@/lib/core/text';
import { fileMessages as messages, noticeMessages } from '@/lib/i18n/formats';
import { fieldsSchema } from './fields';
import { countLines, locator, scan, withLineFeeds, type Locate } from './lines';
import { ENTITY, InlineBuilder, readAttributes, TAG_REST, unescapeXml } from './markup';
import { clip, fileError } from './notice';
import {
  documentTooLong,
  RECORD_UNITS,
  type OpenFile,
  type RawDocument,
  type RawNotice,
  type RawSpan,
  type Reader,
} from './reader';

const OPAQUE = '<!--[^]*?(?:-->|$)|<!\\[CDATA\\[[^]*?(?:\\]\\]>|$)|<\\?[^]*?(?:\\?>|$)';
const BOUNDARY = new RegExp(`${OPAQUE}|<(/?)(?:article|document)(${TAG_REST})>`, 'gi');
const TOKEN = new RegExp(`<(/?)([^\\s<>/!?"']+)(${TAG_REST})>|${OPAQUE}|<`, 'g');
const CONTROL = /[^\t\n -\ufffd]/;
const RELATIONS = new Set(['brel', 'trel']);

/** Throws unless `source` is well-formed. */
function validate(source: string, file: string, lineOf: (line: number) => number): void {
  const refuse = (line: number, cause: typeof messages.cutShort) => fileError('bad-xml', file, lineOf(line), cause);
  const control = source.search(CONTROL);
  if (control >= 0)
    throw refuse(1 + countLines(source, 0, control), messages.controlCharacter(source.charCodeAt(control)));
  const result = XMLValidator.validate(source);
  if (result === true) return;
  // The validator's own messages may quote the text, so only the names of elements are passed on.
  const { code, msg, line } = result.err;
  const [, wanted, got] = /^Expected closing tag '(.*?)'.* closing tag '(.*)'/.exec(msg) ?? [];
  if (wanted && got) throw refuse(line, messages.mismatchedTag(clip(wanted), clip(got)));
  if (/^Unclosed tag|^Invalid '\[/.test(msg)) throw refuse(1 + countLines(source.trimEnd()), messages.cutShort);
  throw refuse(line, code === 'InvalidAttr' ? messages.badAttribute : messages.badMarkup);
}

function readMetadata(source: string | undefined): Record<string, unknown> | undefined {
  try {
    return source ? (fieldsSchema.shape.metadata.parse(JSON.parse(source)) ?? undefined) : undefined;
  } catch {
    return { metadata: source };
  }
}

/** Reads one `<article>` or `<document>`, which stands `depth` elements deep. */
function readArticle(source: string, file: string, locate: Locate, line: number, depth: number): RawDocument {
  const refuse = (at: number, cause: typeof messages.cutShort, code = 'bad-xml') =>
    fileError(code, file, locate(at).line, cause);
  validate(source, file, (inside) => line + inside - 1);
  const builder = new InlineBuilder();
  const notices: RawNotice[] = [];
  const open: (RawSpan | undefined)[] = [];
  const unescaped = (part: string, at: number) => {
    const stray = part.includes('&') ? part.replace(ENTITY, (entity) => ' '.repeat(entity.length)).indexOf('&') : -1;
    if (stray >= 0) throw refuse(at + stray, messages.badEntity);
    return unescapeXml(part);
  };

  TOKEN.lastIndex = 0;
  const first = TOKEN.exec(source)!;
  unescaped(first[0], 0);
  const { id, title, kind, group, metadata, ...others } = readAttributes(first[3]!);
  let from = first[0].length + (source[first[0].length] === '\n' ? 1 : 0);
  for (let token; (token = TOKEN.exec(source)); from = TOKEN.lastIndex) {
    const { 0: whole, 1: closing, 2: name, 3: rest = '', index: at } = token;
    const relation = !closing && name?.length === 4 && RELATIONS.has(name);
    let before = source.slice(from, at);
    if (relation) before = before.replace(/\n {0,8}$/, '');
    else if (closing && open.length === 0 && before.endsWith('\n')) before = before.slice(0, -1);
    builder.text += unescaped(before, from);
    if (closing) {
      const span = open.pop();
      if (span) builder.close(span);
    } else if (name) {
      unescaped(rest, at);
      if (relation) notices.push({ code: 'relation', kind: 'left-out', at, message: noticeMessages.relation });
      const span = relation ? undefined : builder.open(name, rest, at);
      if (!rest.endsWith('/') && depth + open.push(span) > LIMITS.xmlDepth) {
        throw refuse(at, messages.tooDeep(LIMITS.xmlDepth), 'too-large');
      }
    } else if (whole.startsWith('<![')) builder.text += whole.slice('<![CDATA['.length, -']]>'.length);
    else if (/^<\?char \d{1,5}\?>$/.test(whole)) builder.text += String.fromCharCode(parseInt(whole.slice(7)));
    else if (whole === '<') throw refuse(at, messages.badMarkup);
  }
  return {
    id,
    title,
    kind,
    group,
    metadata: { ...others, ...readMetadata(metadata) },
    ...builder.finish(),
    line,
    locate,
    notices,
  };
}

/** All that stands outside the articles, kept so that it can be validated at the end. */
class Envelope {
  source = '';
  depth = 0;
  #lines = 1;
  /** For each piece: its first line here, and in the file. */
  readonly #starts: [here: number, there: number][] = [];

  constructor(readonly file: OpenFile) {}

  add(piece: string, line: number): void {
    if (piece.length < 100 && !piece.trim()) return;
    this.#starts.push([this.#lines, line]);
    this.source += `${piece}\n`;
    this.#lines += countLines(piece) + 1;
    for (const [, closing, name, rest] of piece.matchAll(new RegExp(TOKEN.source, 'g'))) {
      if (name && !rest?.endsWith('/')) this.depth += closing ? -1 : 1;
      if (this.depth >= LIMITS.xmlDepth)
        throw fileError('too-large', this.file.name, line, messages.tooDeep(LIMITS.xmlDepth));
    }
    if (this.source.length > RECORD_UNITS) throw fileError('bad-xml', this.file.name, line, messages.noArticles);
  }

  check(articles: number, lastLine: number): void {
    const { name } = this.file;
    if (this.depth > 0) throw fileError('bad-xml', name, lastLine, messages.cutShort);
    const lineOf = (line: number) => {
      const [here, there] = this.#starts[countLeading(this.#starts, ([start]) => start <= line) - 1] ?? [1, 1];
      return there + line - here;
    };
    // A document that is its file's root leaves no element here.
    const rooted = /<[^!?]/.test(this.source) ? this.source : `${this.source}<root/>`;
    validate(rooted.replace(/^(\s*)(<\?xml[^>]*>)/, '$2$1'), name, lineOf);
    const body = this.source.slice(this.source.indexOf('</metadata>') + 1).replace(/^\/metadata>/, '');
    if (!body.replace(new RegExp(`<!DOCTYPE[^<>]*>|${TOKEN.source}`, 'g'), '').trim()) return;
    if (articles === 0) throw fileError('bad-xml', name, undefined, messages.noArticles);
    this.file.notify({ code: 'outside-text', kind: 'left-out', message: noticeMessages.outsideArticles });
  }
}

/** Both spellings of the corpus, and prism-annotator's. No DTD or entity is ever fetched or expanded. */
export const readXml: Reader = (file) => {
  const envelope = new Envelope(file);
  let [line, column, articles] = [1, 1, 0];
  const pass = (piece: string) => {
    const lines = countLines(piece);
    line += lines;
    column = (lines ? 1 : column) + [...piece.slice(piece.lastIndexOf('\n') + 1)].length;
  };

  return scan(withLineFeeds(file.text.chunks()), function* (buffer, last) {
    let used = 0;
    let start = -1;
    for (const { 0: whole, 1: closing, 2: rest, index } of buffer.matchAll(BOUNDARY)) {
      if (rest === undefined) continue;
      if (!closing) {
        if (start >= 0) throw fileError('bad-xml', file.name, line, messages.unclosedArticle);
        envelope.add(buffer.slice(used, index), line);
        pass(buffer.slice(used, index));
        start = used = index;
      }
      if (start < 0 || (!closing && !rest.endsWith('/'))) continue;
      const source = buffer.slice(start, index + whole.length);
      if (source.length > RECORD_UNITS) throw documentTooLong(file.name, line);
      yield readArticle(source, file.name, locator(source, line, column), line, envelope.depth + 1);
      pass(source);
      articles++;
      [used, start] = [index + whole.length, -1];
    }
    if (start >= 0 && buffer.length - used > RECORD_UNITS) throw documentTooLong(file.name, line);
    if (last || buffer.length - used > RECORD_UNITS) {
      const rest = buffer.slice(used);
      const lastLine = line + countLines(rest.trimEnd());
      if (start >= 0) throw fileError('bad-xml', file.name, lastLine, messages.cutShort);
      envelope.add(rest, line);
      envelope.check(articles, lastLine);
    }
    return used;
  });
};
