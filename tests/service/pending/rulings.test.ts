import { describe, expect, it } from 'vitest';
import { submitAnnotation } from '@/lib/server/annotations/submit';
import { db } from '@/lib/server/database/client';
import { addRule, changeEntry, deleteRule, listAddendum } from '@/lib/server/pending/addendum';
import { countUpcoming, listOccurrences, listQueue } from '@/lib/server/pending/list-queue';
import { passTerms, takeBackTerms } from '@/lib/server/pending/pass';
import { applyRulings, previewRuling } from '@/lib/server/pending/rule';
import { rulingsFor } from '@/lib/server/pending/rulings-for';
import { claimNext } from '@/lib/server/queue/claim-next';
import { addDocuments, annotateNext, finalOf, makeMember, tagAs } from '../../support/fixtures';
import { amendFirst, placesOf, projectWith, termsOf, undo } from './setting';

const asD = { outcome: 'tag', tag: 'D' } as const;

describe('the queue', () => {
  it('groups spellings of a term, most frequent first, with its sentences and its use elsewhere', async () => {
    const { lead, ids } = await projectWith(
      '<P>AAH</>疑い。',
      '𠮷田。右に<P>GGN</>あり。次の文。',
      '<P>ｇｇｎ</>なし。<D positive>GGN</>あり。',
    );
    await amendFirst(lead, ids[2]!, { question: '病変ですか', guess: ['F'] });
    const { terms, total } = await listQueue(lead);
    expect(total).toEqual({ terms: 2, occurrences: 3 });
    expect(terms[0]).toMatchObject({ term: 'ggn', count: 2, elsewhere: [{ tag: 'D', count: 1 }] });
    expect(terms[0]!.occurrences).toMatchObject([
      { question: '病変ですか', guess: ['F'] },
      { start: 5, excerpt: '𠮷田。右にGGNあり。次の文。' },
    ]);
    expect((await listQueue(lead, { search: 'ＡＡ' })).terms.map(({ term }) => term)).toEqual(['aah']);
    expect(await db().auditEvent.count({ where: { projectId: lead.project.id, action: 'pending.view' } })).toBe(2);
  });

  it('counts Pending spans that have yet to be submitted', async () => {
    const { lead } = await projectWith('GGNあり。');
    const annotator = await makeMember(lead, 'annotator');
    const id = (await claimNext(annotator))!;
    await tagAs(annotator, id, '<P>GGN</>あり。');
    expect([await countUpcoming(lead), await termsOf(lead)]).toEqual([1, []]);
    await submitAnnotation(annotator, id);
    expect([await countUpcoming(lead), await termsOf(lead)]).toEqual([0, ['GGN 1']]);
  });
});

describe('a ruling', () => {
  it('settles several terms with a value for each sentence, and is undone whole', async () => {
    const sources = ['<P>GGN</>を認める。', '<P>GGN</>は認めない。', '<P>AAH</>が疑われる。', '<P>cT2aN1M0</>である。'];
    const { lead, ids, finals } = await projectWith(...sources);
    const occurrences = [
      ...(await placesOf(lead, 'ggn')),
      ...(await placesOf(lead, 'aah')),
      ...(await placesOf(lead, 'ct2an1m0')),
    ];
    const ruling = { ...asD, concepts: [{ term: '肺結節' }], occurrences };
    const planned = await previewRuling(lead, ruling);
    expect(planned.map(({ marks }) => marks[0]!.attributes.certainty)).toEqual([
      'positive',
      'negative',
      'suspicious',
      undefined,
    ]);
    expect(await finals()).toEqual(sources);

    const { batchId } = await applyRulings(lead, [ruling]);
    expect(await finals()).toEqual([
      '<D positive>GGN</>を認める。',
      '<D negative>GGN</>は認めない。',
      '<D suspicious>AAH</>が疑われる。',
      '<D>cT2aN1M0</>である。',
    ]);
    expect(await finalOf(lead, ids[0]!)).toMatchObject({
      status: 'finished',
      spans: [{ origin: 'ruling', concepts: [{ term: '肺結節', by: lead.userId }] }],
    });
    expect((await finalOf(lead, ids[3]!)).spans[0]!.concepts).toBeUndefined();
    await expect(applyRulings(lead, [ruling])).rejects.toMatchObject({ code: 'not-waiting' });

    await undo(lead, batchId);
    expect(await finals()).toEqual(sources);
    expect((await listAddendum(lead)).entries).toEqual([]);
  });

  it('removes spans, or leaves them Pending until someone rules again', async () => {
    const { lead, ids, finals } = await projectWith('<P>本日</>は<P>PR</>。');
    await applyRulings(lead, [
      { outcome: 'remove', occurrences: await placesOf(lead, '本日') },
      { outcome: 'keep', occurrences: await placesOf(lead, 'pr') },
    ]);
    expect(await finalOf(lead, ids[0]!)).toMatchObject({ status: 'finished', xml: '本日は<P>PR</>。' });
    expect([await termsOf(lead), await termsOf(lead, 'kept')]).toEqual([[], ['PR 1']]);
    await applyRulings(lead, [{ outcome: 'tag', tag: 'C', occurrences: await listOccurrences(lead, 'pr', 'kept') }]);
    expect(await finals()).toEqual(['本日は<C>PR</>。']);
  });

  it('splits and moves edges, and cuts into no other span unless told to', async () => {
    const { lead, ids, finals } = await projectWith('<P>PS1</>。', '<A>肺</><P>線維</>症あり。');
    const [first, second] = [(await placesOf(lead, 'ps1'))[0]!, (await placesOf(lead, '線維'))[0]!];
    const split = {
      ...first,
      parts: [
        { start: 0, end: 2, tag: 'T-key', value: null },
        { start: 2, end: 3, tag: 'T-val' },
      ],
    };
    const widened = { ...second, parts: [{ start: 0, end: 4, value: 'general' }] };
    const { applied, refused } = await applyRulings(lead, [{ ...asD, occurrences: [split, widened] }]);
    expect({ applied, refused }).toMatchObject({ applied: 1, refused: [{ documentId: ids[1], code: 'no-nesting' }] });
    const replacing = { ...asD, occurrences: [{ ...widened, replace: true }] };
    expect(await previewRuling(lead, replacing)).toMatchObject([{ dropped: ['A'] }]);
    await applyRulings(lead, [replacing]);
    expect(await finals()).toEqual(['<T-key>PS</><T-val>1</>。', '<D general>肺線維症</>あり。']);
  });

  it.each([
    ['unknown-tag', { tag: 'T' }, undefined],
    ['unknown-tag', { tag: 'P' }, undefined],
    ['attribute-value', { value: 'executed' }, undefined],
    ['attribute-value', { tag: 'A', concepts: [{ term: '肺癌' }] }, undefined],
    ['required-attribute', {}, [{ start: 0, end: 3, value: null }]],
    [
      'no-nesting',
      {},
      [
        { start: 0, end: 2 },
        { start: 1, end: 3 },
      ],
    ],
    ['bad-extent', {}, [{ start: 0, end: 99 }]],
    ['bad-extent', {}, [{ start: 3, end: 4 }]],
  ])('is refused with %s, and stores nothing', async (code, changes, parts) => {
    const { lead, finals } = await projectWith('<P>GGN</> あり。');
    const occurrences = (await placesOf(lead, 'ggn')).map((place) => ({ ...place, parts }));
    await expect(applyRulings(lead, [{ ...asD, ...changes, occurrences }])).rejects.toMatchObject({ code });
    expect(await finals()).toEqual(['<P>GGN</> あり。']);
    expect(await db().batch.count({ where: { projectId: lead.project.id } })).toBe(0);
  });

  it('is applied once when two people rule at the same time', async () => {
    const { lead } = await projectWith('<P>GGN</>あり。');
    const occurrences = await placesOf(lead, 'ggn');
    const results = await Promise.allSettled(
      ['D', 'F'].map((tag) => applyRulings(lead, [{ outcome: 'tag', tag, occurrences }])),
    );
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  it('survives a resubmission', async () => {
    const { lead, finals } = await projectWith('GGNあり。');
    const annotator = await makeMember(lead, 'annotator');
    const id = await annotateNext(annotator, '<P>GGN</>あり。');
    await applyRulings(lead, [{ ...asD, occurrences: await placesOf(lead, 'ggn') }]);
    await db().annotation.update({ where: { id }, data: { status: 'returned' } });
    await submitAnnotation(annotator, id);
    expect(await finals()).toEqual(['<D positive>GGN</>あり。']);
  });
});

describe('an expert', () => {
  it('sees and settles only what was passed to them, and questions on concepts', async () => {
    const { lead, ids } = await projectWith(
      '<P>GGN</>あり。',
      '<P>AAH</>あり。',
      '<D suspicious>もや</>あり。',
      '<P>GGN</>と氏名。',
    );
    const [expert, other] = [await makeMember(lead, 'expert'), await makeMember(lead, 'expert')];
    await amendFirst(lead, ids[2]!, { question: 'どの病名ですか' });
    await db().document.update({ where: { id: ids[3] }, data: { flagged: true } });
    await passTerms(lead, { terms: ['ggn'], expertId: expert.userId, note: '病変ですか' });
    await addDocuments(lead, ['後の<P>GGN</>。']);
    expect([await termsOf(expert), await termsOf(other), await termsOf(lead, 'passed')]).toEqual([
      ['GGN 2', 'もや 1'],
      ['もや 1'],
      ['GGN 3'],
    ]);
    await expect(applyRulings(expert, [{ ...asD, occurrences: await placesOf(lead, 'aah') }])).rejects.toMatchObject({
      code: 'not-waiting',
    });
    expect(await applyRulings(expert, [{ ...asD, occurrences: await placesOf(lead, 'ggn') }])).toMatchObject({
      applied: 2,
      refused: [{ documentId: ids[3] }],
    });

    await applyRulings(other, [
      { ...asD, concepts: [{ term: 'すりガラス影' }], occurrences: await placesOf(other, 'モヤ') },
    ]);
    const { spans, xml } = await finalOf(lead, ids[2]!);
    expect([xml, spans[0]!.question, spans[0]!.concepts![0]!.by]).toEqual([
      '<D suspicious>もや</>あり。',
      undefined,
      other.userId,
    ]);
  });

  it('loses a term that the lead takes back, and must belong to the project', async () => {
    const { lead } = await projectWith('<P>GGN</>あり。');
    const expert = await makeMember(lead, 'expert');
    await expect(passTerms(lead, { terms: ['ggn'], expertId: lead.userId })).rejects.toMatchObject({
      code: 'not-an-expert',
    });
    await passTerms(lead, { terms: ['ggn'] });
    expect(await termsOf(expert)).toEqual(['GGN 1']);
    await takeBackTerms(lead, ['ggn']);
    expect(await termsOf(expert)).toEqual([]);
  });

  it('cannot reach another project', async () => {
    const [ours, theirs] = [await projectWith('<P>GGN</>あり。'), await projectWith('<P>GGN</>あり。')];
    await expect(
      applyRulings(ours.lead, [{ ...asD, occurrences: await placesOf(theirs.lead, 'ggn') }]),
    ).rejects.toMatchObject({ code: 'not-waiting' });
  });
});

describe('the addendum', () => {
  const LONG = '隣町で工場を営む長男と同居している';

  it("shows an annotator the rulings on their own words, and nothing of another document's sentences", async () => {
    const { lead, ids } = await projectWith(
      '秘密の<P>PR</>。',
      `<P>${LONG}</>。`,
      '<P>内緒</>。',
      'PRNとｐｒ、Ki-67とKi。',
    );
    const annotator = await makeMember(lead, 'annotator');
    const widened = (await placesOf(lead, 'pr')).map((place) => ({ ...place, parts: [{ start: 0, end: 5 }] }));
    await applyRulings(lead, [
      { outcome: 'tag', tag: 'C', note: '部分奏効', occurrences: widened },
      { outcome: 'remove', occurrences: (await listQueue(lead, { search: '長男' })).terms[0]!.occurrences },
      { outcome: 'remove', publish: false, occurrences: await placesOf(lead, '内緒') },
    ]);
    await addRule(lead, { text: 'Ki-67', tag: 'T-key', note: '指標' });
    await addRule(lead, { text: 'Ki', note: '略語' });
    await addRule(lead, { note: '単位は値に含める' });

    const annotationId = (await claimNext(annotator))!;
    const matches = await rulingsFor(annotator, annotationId);
    expect(matches).toMatchObject([
      { text: 'ｐｒ', extents: [{ start: 4, end: 6 }], ruling: { tag: 'C', note: '部分奏効' } },
      { text: 'Ki-67', ruling: { tag: 'T-key' } },
      { text: 'Ki', extents: [{ start: 13, end: 15 }] },
    ]);
    const { entries } = await listAddendum(annotator);
    expect(entries.map(({ terms }) => terms)).toEqual([[], ['Ki'], ['Ki-67'], ['PR']]);
    expect(JSON.stringify([matches, entries])).not.toMatch(/秘密|長男|内緒|lead-/);
    expect((await listAddendum(annotator, { search: '長男' })).entries).toEqual([]);
    expect((await listAddendum(lead, { search: '長男' })).entries).toMatchObject([{ terms: [LONG] }]);
    await expect(rulingsFor(await makeMember(lead, 'annotator'), annotationId)).rejects.toMatchObject({ status: 404 });

    await db().document.delete({ where: { id: ids[0] } });
    expect((await rulingsFor(annotator, annotationId)).map(({ text }) => text)).toEqual(['Ki-67', 'Ki']);
  });

  it('offers an earlier ruling when its term comes back, until it is hidden', async () => {
    const { lead } = await projectWith('<P>GGN</>あり。');
    await applyRulings(lead, [{ ...asD, occurrences: await placesOf(lead, 'ggn') }]);
    await addDocuments(lead, ['<P>GGN</>なし。']);
    const earlier = async () => (await listQueue(lead)).terms[0]!.rulings;
    const { id } = (await earlier())[0]!;
    await expect(changeEntry(await makeMember(lead, 'expert'), id, { published: false })).rejects.toMatchObject({
      code: 'P2025',
    });
    await expect(deleteRule(lead, id)).rejects.toMatchObject({ code: 'P2025' });
    await changeEntry(lead, id, { published: false });
    expect(await earlier()).toEqual([]);
  });
});
