import fc from 'fast-check';
import { XMLValidator } from 'fast-xml-parser';
import { expect, it } from 'vitest';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import { readDocuments } from '@/lib/formats/read';
import { bytesSource } from '@/lib/formats/source';
import { corpus, read, refusal, tagged, write } from './support';

it.each([
  ['<d certainty="POSITIVE">咳</d><timex3 type="med">術後</timex3>', '<D positive>咳</><TIMEX3 CC>術後</>', []],
  ["<Disease Certainty='negative' tid='3'>咳</Disease>", '<D negative>咳</>', []],
  [
    'a &lt; b &amp;amp; &#x20BB7;<A>肺</A><![CDATA[<A>&</article>]]><!-- </article> -->',
    'a < b &amp; 𠮷<A>肺</><A>&</article>',
    [],
  ],
  ['\n<A> 肺\n</A>\n', '\n<A> 肺\n</>\n', []],
  ['a&#13;&#10;<A>肺</A>', 'a\n<A>肺</>', []],
  ['<D certainty="positive"><A>脳</A>転移</D>', '<D positive>脳転移</>', ['no-nesting']],
  ['<T-val><TIMEX3 type="AGE">59歳</TIMEX3>で禁煙</T-val>', '<TIMEX3 AGE>59歳</>で<T-val>禁煙</>', ['no-nesting']],
  ['<D certainty=" ｎｅｇａｔｉｖｅ">咳</D>', '<D negative>咳</>', []],
  ['<F></F>肺<C/>', '肺', ['empty-span', 'empty-span']],
  ['<T>CT</T>', 'CT', ['unknown-tag']],
  ['<D>胸水</D>', '<D>胸水</>', ['required-attribute']],
  ['<D certainty="maybe">肺炎</D>', '<D>肺炎</>', ['attribute-value', 'required-attribute']],
  ['<D certainty="positive">cT2aN1M0</D>', '<D>cT2aN1M0</>', ['tnm-certainty']],
  ['<A norm="肺" side="r">肺</A>', '<A>肺</>', ['attribute-value', 'attribute-value']],
  ['a&#0;b', 'a\ufffdb', ['bad-character']],
])('reads %j', async (body, shown, codes) => {
  expect(await read({ 'a.xml': corpus(body) })).toMatchObject({ shown: [shown], codes });
});

it.each([
  [corpus('SpO2<90%'), /^bad-xml a.xml:4: .*&lt;/],
  [corpus('a\nb & c'), /^bad-xml a.xml:5: .*&amp;/],
  [corpus('&nbsp;'), /^bad-xml a.xml:4: .*entity/],
  [corpus('\x01'), /^bad-xml a.xml:4: .*U\+0001/],
  [corpus('<A>肺</D>'), /^bad-xml a.xml:4: <\/D> comes where <A>/],
  [corpus('<D certainty=positive>咳</D>'), /^bad-xml a.xml:4: An attribute/],
  [corpus('\n<D certainty="positive" certainty="negative">咳</D>'), /^bad-xml a.xml:5: An attribute/],
  [corpus('<A>肺</A x>'), /^bad-xml a.xml:4: .*not well-formed/],
  [corpus('咳').slice(0, -8), /^bad-xml a.xml:6: .*ends too early/],
  [corpus('咳').slice(0, -25), /^bad-xml a.xml:5: .*ends too early/],
  [corpus('咳').replace('</articles>', '</other>'), /^bad-xml a.xml:6: <\/other>/],
  [corpus('咳\n<article id="2">'), /^bad-xml a.xml:3: .*not closed/],
  ['<note>咳</note>', /^bad-xml a.xml: .*<article>/],
  [corpus('&x;').replace('<root>', '<!DOCTYPE root [<!ENTITY x "expanded">]><root>'), /^bad-xml a.xml:4: .*entity/],
])('refuses %j by line and cause', async (xml, wanted) => {
  expect(await refusal({ 'a.xml': xml })).toMatch(wanted);
});

it('accepts no article that the validator refuses', () => {
  const pieces = [
    '<A>',
    '</A>',
    '<A',
    '<F/>',
    '</F>',
    ' a="1"',
    ' a=',
    "'",
    '"',
    '>',
    '/',
    ' ',
    '肺',
    '&',
    '&lt;',
    '<!--',
    '-->',
    '<1',
  ];
  const body = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((chosen) => chosen.join(''));
  return fc.assert(
    fc.asyncProperty(body, fc.constantFrom('', '</A>', '></A>'), async (start, end) => {
      const xml = corpus(start + end);
      if ((await refusal({ 'a.xml': xml })) === 'accepted') expect(XMLValidator.validate(xml)).toBe(true);
    }),
    { numRuns: 2000 },
  );
});

it('places a broken rule by line and by column in characters', async () => {
  const source = bytesSource(
    'a.xml',
    corpus('一\n𠮷<D>咳</D></article><article id="2"><T>x</T>').replaceAll('\n', '\r\n'),
  );
  const found = [];
  for await (const { violations } of readDocuments([source], { guideline })) found.push(...violations);
  expect(found.map(({ rule, position }) => [rule, position.line, position.column])).toEqual([
    ['required-attribute', 5, 2],
    ['unknown-tag', 5, 36],
  ]);
});

it("reads prism-annotator's corpus and single files, and lists the relations", async () => {
  const one =
    '<document id="p1">\n<a id="e1">肺</a>に<d id="e2" certainty="positive">影</d>\n  <brel id="r1" from="e1" to="e2" reltype="region" />\n  <trel id="r2" from="e2" to="e2" reltype="on" />\n</document>';
  const wanted = { ids: ['p1'], shown: ['<A>肺</>に<D positive>影</>'], codes: ['relation', 'relation'] };
  expect(await read({ 'a.xml': `<?xml version="1.0"?>\n<corpus>\n${one}\n</corpus>\n` })).toMatchObject(wanted);
  expect(await read({ 'a.xml': `<?xml version="1.0"?>\n${one}\n` })).toMatchObject(wanted);
});

it('makes a missing id, keeps other attributes, and reports stray text and repeated ids', async () => {
  const xml =
    '<root><article id="" ward="5F">a</article>stray<article id="x">b</article><article id="x">c</article></root>';
  const { documents, ids, codes } = await read({ 'in/ct.xml': xml });
  expect([ids, documents[0]!.metadata, codes]).toEqual([
    ['ct-1', 'x', 'x'],
    { ward: '5F' },
    ['repeated-id', 'outside-text'],
  ]);
});

it('writes concepts, and a candidate only on request and never as a concept', async () => {
  const document = tagged('<D positive>下痢・発熱</><D positive>咳</>');
  document.spans[0]!.concepts = [{ term: '下痢' }, { term: '発熱', icd10: 'R50.9' }];
  Object.assign(document.spans[1]!, { candidates: [{ term: '咳嗽', score: 1 }] });
  expect((await write([document], { format: 'xml' })).main).not.toContain('咳嗽');
  const { main } = await write([document], { format: 'xml', candidates: true });
  expect(main).toContain(
    '<D certainty="positive" norm="下痢|発熱" icd10="|R50.9">下痢・発熱</D><D certainty="positive" suggested="咳嗽">',
  );
  expect((await read({ 'a.xml': main })).documents[0]!.spans[1]).toEqual({
    start: 5,
    end: 6,
    tag: 'D',
    attributes: { certainty: 'positive' },
  });
});

it('keeps medtxt valid by writing an undecided span as Pending', async () => {
  const { main, lost } = await write([tagged('<TIMEX3 CC>術後</><R>切除</><D>咳</>')], { format: 'medtxt' });
  expect(main).toContain('<timex3 type="med">術後</timex3><p>切除</p><d>咳</d>');
  expect(lost).toEqual({ 'unfinished-spans': 1 });
});
