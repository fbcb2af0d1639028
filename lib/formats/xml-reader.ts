import { LIMITS } from '@/lib/core/limits';
import { countLeading, Text } from '@/lib/core/text';
import { fileMessages as messages, noticeMessages } from '@/lib/i18n/formats';
import { countLines, locator, scan, withLineFeeds } from './lines';
import { OPAQUE, TAG_REST } from './markup';
import { fileError } from './notice';
import { documentTooLong, RECORD_UNITS, type OpenFile, type Reader } from './reader';
import { readArticle } from './xml-article';
import { controlFault, syntaxFault, TOKEN } from './xml-syntax';

const BOUNDARY = new RegExp(`${OPAQUE}|<(/?)(?:article|document)(${TAG_REST})>`, 'gi');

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
    for (const [, closing, name, rest] of piece.matchAll(new RegExp(TOKEN, 'g'))) {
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
    const fault = controlFault(rooted) ?? syntaxFault(rooted.replace(/^(\s*)(<\?xml[^>]*>)/, '$2$1'));
    if (fault) throw fileError('bad-xml', name, lineOf(fault.line), fault.cause);
    const body = this.source.slice(this.source.indexOf('</metadata>') + 1).replace(/^\/metadata>/, '');
    if (!body.replace(new RegExp(`<!DOCTYPE[^<>]*>|${TOKEN}`, 'g'), '').trim()) return;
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
    column = (lines ? 1 : column) + new Text(piece.slice(piece.lastIndexOf('\n') + 1)).length;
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
      yield readArticle(source, file.name, locator(source, line, column), line, envelope.depth);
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
