import { pipeline } from 'node:stream/promises';
import type pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { termKey } from '@/lib/core/fold';
import type { Mark, Span } from '@/lib/core/spans';
import type { Text } from '@/lib/core/text';
import type { SpanOwner } from '../annotations/span-rows';
import { inChunks } from './chunks';

export interface ImportedSpans {
  owner: SpanOwner;
  text: Text;
  spans: readonly (Mark & Partial<Span>)[];
}

const COPY = `COPY "Span" ("annotationId", "projectId", "documentId", kind, origin, id, start, "end", tag, text, term,
  attributes, concepts, "noneFits", question, guess, kept) FROM STDIN (FORMAT csv)`;

const quoted = (value: string) => `"${value.replaceAll('"', '""')}"`;
const json = (value?: object) => (value ? quoted(JSON.stringify(value)) : '');

function remembering(make: (key: string) => string): (key: string) => string {
  const known = new Map<string, string>();
  return (key) => known.get(key) ?? known.set(key, make(key)).get(key)!;
}

/** Stores what `spanRow` would. Spans are most of an import, and an object for each row would double its time. */
export async function copySpans(client: pg.PoolClient, annotations: readonly ImportedSpans[]): Promise<void> {
  const cell = remembering(quoted);
  const textAndTerm = remembering((words) => `${quoted(words)},${quoted(termKey(words))}`);
  const linesOf = ({ owner, text, spans }: ImportedSpans) => {
    const head = `${owner.id},${owner.projectId},${owner.documentId},${owner.kind},import,i`;
    const lines = spans.map((span, place) => {
      const { start, end, tag, attributes, concepts, noneFits, question, guess, kept } = span;
      const rest =
        concepts?.length || noneFits || question || guess || kept
          ? `,${concepts?.length ? json(concepts) : ''},${!!noneFits},${question ? quoted(question) : ''},${json(guess)},${!!kept}\n`
          : ',,f,,,f\n';
      return `${head}${place},${start},${end},${cell(tag)},${textAndTerm(text.of(span))},${cell(JSON.stringify(attributes))}${rest}`;
    });
    return lines.join('');
  };
  // In pieces, so that PostgreSQL stores the first while the rest are written.
  function* chunks() {
    for (const piece of inChunks(annotations, 16)) yield Buffer.from(piece.map(linesOf).join(''));
  }
  await pipeline(chunks, client.query(copyFrom(COPY)));
}
