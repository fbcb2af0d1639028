import type { Guideline } from '@/lib/core/guideline';
import { CORRECTION } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import { fileMessages, noticeMessages } from '@/lib/i18n/formats';
import { conceptOf } from './concepts';
import { TextFile } from './decode';
import { nameOfFile, safeFileName } from './file-name';
import { toLineFeeds } from './lines';
import { clip, fileError } from './notice';
import { textsAsCounted } from './offsets';
import {
  documentTooLong,
  MOST_SPANS,
  RECORD_UNITS,
  tooManySpans,
  type RawDocument,
  type RawNotice,
  type RawSpan,
  type Reader,
} from './reader';
import type { ExportDocument, Writer } from './writer';

const SPAN = /^(T\S*)[\t ]+(\S+) (\d{1,9} \d{1,9}(?:;\d{1,9} \d{1,9}){0,5000}) *(?:\t(.*))?$/s;
const ATTRIBUTE = /^[AM]\S*[\t ]+(\S+) (\S+)(?: (\S+))?\s*$/;
const CONCEPT = /^N\S*\t\S+ (\S+) ([^\s:]+):(\S*)(?:\t(.*))?$/s;
const NOTE = /^#\S*\t\S+ (\S+)(?:\t(.*))?$/s;
/** A line for each span, its value and its concept. */
const MOST_LINES = 3 * MOST_SPANS;
/** The resource of a concept with no bank, and the entry of one with no code. */
const [NO_BANK, NO_CODE] = ['ICD10', '-'];
const NONE_FITS = 'NoConcept';
const CORRECTION_NOTE = `${CORRECTION}: `;
/** What Python's `splitlines`, and so brat, takes for the end of a line. */
const LINE = /[^\p{Cc}\u2028\u2029]+/gu;

const escape = (value: string, unsafe: RegExp) => value.replace(unsafe, (found) => encodeURIComponent(found));
const inName = (value: string) => escape(value, /[\s:%]/g);
const inLine = (value: string) => escape(value, /[\t\n\u2028\u2029]|%(?=[0-9A-F]{2})/g);

/** Such fragments are one span over a line break. `edges` are their starts and ends in turn. */
function onlyBlanksBetween(text: Text, edges: number[]): boolean {
  const isGap = (from: number, to: number) => from <= to && !/[^\s\p{Cc}]/u.test(text.slice(from, to));
  return edges.every((edge, index) => index === 0 || index % 2 === 1 || isGap(edges[index - 1]!, edge));
}

function readStandoff(
  standoff: string,
  source: Pick<RawDocument, 'text' | 'marked'>,
  file: string,
): { spans: RawSpan[]; notices: RawNotice[] } {
  const spans = new Map<string, RawSpan>();
  const notices: RawNotice[] = [];
  let counted: Text[] | undefined;
  const texts = () => (counted ??= [...textsAsCounted(source)]);
  const lines = toLineFeeds(standoff).split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw tooManySpans(file);
  const refuse = (at: number, cause = fileMessages.badStandoff) => fileError('bad-standoff', file, at + 1, cause);
  const leave = (at: number, code: 'relation' | 'note' | 'discontinuous') =>
    void notices.push({ code, kind: 'left-out', at, message: noticeMessages[code] });

  lines.forEach((line, at) => {
    if (line[0] !== 'T') return;
    const [, id, tag, extents, quote] = SPAN.exec(line) ?? [];
    if (!id || !tag || !extents || spans.has(id)) throw refuse(at);
    const edges = extents.split(/[ ;]/).map(Number);
    const span: RawSpan = { start: edges[0]!, end: edges.at(-1)!, tag, attributes: {}, at, quote };
    spans.set(id, span);
    if (edges.length > 2 && !texts().some((text) => onlyBlanksBetween(text, edges))) {
      leave(at, 'discontinuous');
      span.at = -1;
    }
  });

  lines.forEach((line, at) => {
    const target = (id = '') => {
      if (id[0] === 'T' && !spans.has(id)) throw refuse(at, fileMessages.noSuchSpan(clip(id)));
      return spans.get(id);
    };
    if (line[0] === 'T' || !line.trim()) return;
    let found;
    if ((found = ATTRIBUTE.exec(line))) {
      const span = target(found[2]);
      if (span && found[1] === NONE_FITS) span.noneFits = true;
      else if (span) span.attributes[found[1]!] = found[3] ?? 'true';
    } else if ((found = CONCEPT.exec(line))) {
      const [bank, code, term] = found.slice(2).map((part) => nameOfFile(part ?? ''));
      const span = target(found[1]);
      if (span)
        (span.concepts ??= []).push(
          conceptOf(term || code!, code === NO_CODE ? '' : code, bank === NO_BANK ? '' : bank),
        );
    } else if ((found = NOTE.exec(line))) {
      const span = target(found[1]);
      if (span && found[2]?.startsWith(CORRECTION_NOTE))
        span.attributes[CORRECTION] = nameOfFile(found[2].slice(CORRECTION_NOTE.length));
      else leave(at, 'note');
    } else if (/^[RE*]\S*\t/.test(line)) leave(at, 'relation');
    else throw refuse(at);
  });
  return { spans: [...spans.values()].filter(({ at }) => at >= 0), notices };
}

export const readBrat: Reader = async function* (file, options) {
  if (!file.standoff) throw fileError('missing-standoff', file.name, undefined, fileMessages.noStandoffFile);
  const text = await file.text.whole(RECORD_UNITS);
  // The few words of an .ann are too little to detect an encoding by, so it is read as its text was if it can be.
  const standoff = await new TextFile(file.standoff, file.text.assumed ? file.text.encoding : options.encoding)
    .whole(RECORD_UNITS)
    .catch(() => new TextFile(file.standoff!).whole(RECORD_UNITS));
  if (text === undefined || standoff === undefined) throw documentTooLong(file.name);
  yield {
    id: nameOfFile(file.stem),
    text,
    ...readStandoff(standoff, { text, marked: file.text.marked }, file.standoff.name),
    line: 1,
    unit: 'code-points',
    marked: file.text.marked,
    spanFile: file.standoff.name,
    locate: (at) => ({ line: at + 1, column: 1 }),
  };
};

/** brat cannot hold a line break inside a fragment. An empty fragment keeps an edge that lies on one. */
function fragments(words: string, start: number, end: number): string {
  if (!/[\p{Cc}\u2028\u2029]/u.test(words)) return `${start} ${end}\t${words}`;
  const text = new Text(words);
  const parts = Array.from(words.matchAll(LINE), ({ 0: part, index }) => ({
    part,
    from: text.toPoint(index),
    to: text.toPoint(index + part.length),
  }));
  if (parts[0]?.from !== 0) parts.unshift({ part: '', from: 0, to: 0 });
  if (parts.at(-1)!.to < text.length) parts.push({ part: '', from: text.length, to: text.length });
  return `${parts.map(({ from, to }) => `${start + from} ${start + to}`).join(';')}\t${parts.map(({ part }) => part).join(' ')}`;
}

function standoffOf(guideline: Guideline, document: ExportDocument): string {
  const text = new Text(document.text);
  let [standoff, attributes, concepts] = ['', 0, 0];
  document.spans.forEach((span, index) => {
    const id = `T${index + 1}`;
    standoff += `${id}\t${guideline.tag(span.tag)?.bratName ?? span.tag} ${fragments(text.of(span), span.start, span.end)}\n`;
    for (const [name, value] of Object.entries(span.attributes)) {
      standoff +=
        name === CORRECTION
          ? `#${index + 1}\tAnnotatorNotes ${id}\t${CORRECTION_NOTE}${inLine(value)}\n`
          : `A${++attributes}\t${name} ${id} ${value}\n`;
    }
    if (span.noneFits) standoff += `A${++attributes}\t${NONE_FITS} ${id}\n`;
    for (const { term, icd10, bank } of span.concepts ?? []) {
      standoff += `N${++concepts}\tReference ${id} ${inName(bank || NO_BANK)}:${inName(icd10 || NO_CODE)}\t${inLine(term)}\n`;
    }
  });
  return standoff;
}

function configuration({ tags, data }: Guideline) {
  const names = (chosen: typeof tags) => chosen.map(({ bratName }) => bratName).join('|');
  const attributes = data.attributes.flatMap(({ name, values }) => {
    const owners = names(tags.filter((tag) => tag.attribute?.name === name));
    return owners ? [`${name}\tArg:${owners}, Value:${values.map((value) => value.name).join('|')}`] : [];
  });
  const linked = names(tags.filter((tag) => tag.concepts));
  if (linked) attributes.push(`${NONE_FITS}\tArg:${linked}`);
  const annotation = [
    '[entities]',
    ...tags.map((tag) => tag.bratName),
    '[relations]',
    '[events]',
    '[attributes]',
    ...attributes,
  ];
  const labels = tags.map(({ bratName, name }) => `${bratName} | ${bratName} | ${name}`);
  const visual = [
    '[labels]',
    ...labels,
    '[drawing]',
    ...tags.map(({ bratName, colour }) => `${bratName}\tbgColor:${colour}, fgColor:white`),
  ];
  return [
    { path: 'annotation.conf', content: `${annotation.join('\n')}\n` },
    { path: 'visual.conf', content: `${visual.join('\n')}\n` },
  ];
}

export const bratWriter: Writer = {
  folder: true,
  start({ guideline }, lose) {
    /** Windows and macOS take names that differ only in case for one. */
    const taken = new Map<string, number>();
    return {
      document(document, split) {
        const wanted = safeFileName(document.id);
        const keyOf = (name: string) => JSON.stringify(name.normalize('NFC').toLowerCase());
        let name = wanted;
        let repeats = taken.get(keyOf(wanted)) ?? 0;
        while (taken.has(keyOf(name))) name = `${wanted}~${++repeats}`;
        taken.set(keyOf(name), 0).set(keyOf(wanted), repeats);
        if (nameOfFile(name).normalize('NFC') !== document.id) lose('id');
        const path = split ? `${split}/${name}` : name;
        return [
          { path: `${path}.txt`, content: document.text },
          { path: `${path}.ann`, content: standoffOf(guideline, document) },
        ];
      },
      companions: () => configuration(guideline),
    };
  },
};
