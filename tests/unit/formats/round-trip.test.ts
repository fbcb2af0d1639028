import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import type { TaggedDocument } from '@/lib/core/document';
import type { Mark } from '@/lib/core/spans';
import { FORMAT_LOSSES, READ_FORMATS, WRITE_FORMATS, type Loss } from '@/lib/formats/catalog';
import { download, read, tagged, write } from './support';

const AWKWARD = [
  '肺',
  '𠮷',
  '葛󠄀',
  '👩‍⚕️',
  'a',
  '007',
  ' ',
  '　',
  '\n',
  '\t',
  '<',
  '>',
  '&amp;',
  '"',
  "'",
  '\\',
  '|',
  '%41',
  ']]>',
  '</D>',
  '=',
  ':',
  '/',
  '.',
  '\u2028',
];
const words = (extra: string[] = []) =>
  fc.string({ unit: fc.constantFrom(...AWKWARD, ...extra), minLength: 1, maxLength: 5 });
const concept = fc.record(
  { term: words(), icd10: words(), bank: words() },
  { requiredKeys: ['term'], noNullPrototype: true },
);

const label = fc.constantFrom(...guideline.tags).chain((tag) => {
  const attribute = guideline.attributeOf(tag.name);
  const values = attribute?.values.map(({ name }) => ({ [attribute.name]: name })) ?? [{}];
  const links = fc.oneof(
    fc.constant({}),
    fc.constant({ noneFits: true }),
    fc.array(concept, { minLength: 1, maxLength: 3 }).map((concepts) => ({ concepts })),
  );
  return fc
    .tuple(fc.constantFrom(...values), fc.option(words()), tag.concepts ? links : fc.constant({}))
    .map(([value, correction, linked]) => ({
      tag: tag.name,
      attributes: { ...value, ...(correction && { correction }) },
      ...linked,
    }));
});

const document = fc
  .tuple(
    fc.record(
      {
        id: words(),
        title: words(),
        kind: words(),
        group: words(),
        metadata: fc.constant({ ward: ['5"F', 1, null], id: '<x>' }),
      },
      { requiredKeys: ['id'] },
    ),
    fc.array(fc.tuple(words(['\v', '\uffff']), fc.option(label)), { minLength: 1, maxLength: 8 }),
  )
  .map(([fields, parts]): TaggedDocument => {
    let text = '';
    const spans: Mark[] = [];
    for (const [part, mark] of parts) {
      if (mark) spans.push({ start: [...text].length, end: [...(text + part)].length, ...mark });
      text += part;
    }
    return { ...fields, text, spans };
  });

function without(losses: readonly Loss[], whole: TaggedDocument): unknown {
  const lost = (key: string) => losses.some((loss) => loss === key || (loss === 'concepts' && key === 'noneFits'));
  return JSON.parse(JSON.stringify(whole, (key, value: unknown) => (lost(key) ? undefined : value)));
}

const byId = (a: TaggedDocument, b: TaggedDocument) => (a.id < b.id ? -1 : 1);

describe.each(WRITE_FORMATS.filter((name) => READ_FORMATS.some((other) => other === name)))('%s', (format) => {
  it('gives back all that it does not say it loses', () =>
    fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(document, { minLength: 1, maxLength: 4, selector: ({ id }) => id }),
        async (documents) => {
          const back = await read(await download(documents, { format }));
          expect(back.notices).toEqual([]);
          expect(back.documents.sort(byId)).toEqual(
            documents.toSorted(byId).map((one) => without(FORMAT_LOSSES[format], one)),
          );
        },
      ),
      { numRuns: 150 },
    ));

  it('gives back the longest document, with 20,000 spans on one line', async () => {
    const spans = Array.from({ length: 20_000 }, (_, n) => ({
      start: n * 10,
      end: n * 10 + 4,
      tag: 'D',
      attributes: { certainty: 'positive' },
    }));
    const long = { id: '1', text: '𠮷肺の結節影を認め、'.repeat(20_000), spans };
    expect(JSON.stringify((await read(await download([long], { format }))).documents)).toBe(JSON.stringify([long]));
  });

  it('gives back documents that straddle chunks, from every split', async () => {
    const many = Array.from({ length: 1500 }, (_, n) =>
      tagged(`<A>右肺</>に<D positive>結節${n}</>あり。\n`.repeat(3), { id: `${n}` }),
    );
    const back = await read(await download(many, { format, split: { train: 2, validation: 1, test: 1 } }));
    expect(back.documents.map(({ text }) => text).sort()).toEqual(many.map(({ text }) => text).sort());
  });
});

describe.each(WRITE_FORMATS)('%s', (format) => {
  const full = tagged('<D positive>発熟</>あり。', { title: 't', kind: 'k', group: 'g', metadata: { a: 1 } });
  Object.assign(full.spans[0]!, {
    attributes: { certainty: 'positive', correction: '発熱' },
    concepts: [{ term: '熱発' }],
  });

  it('counts what it loses', async () => {
    const { lost } = await write([full], { format, attributes: true });
    const counted = FORMAT_LOSSES[format].filter((loss) =>
      /^(title|kind|group|metadata|concepts|correction)$/.test(loss),
    );
    expect(lost).toEqual(Object.fromEntries(counted.map((loss) => [loss, 1])));
  });

  it('writes the same bytes each time, and an empty corpus', async () => {
    expect(await download([full], { format })).toEqual(await download([full], { format }));
    expect((await write([], { format })).documents).toBe(0);
  });
});
