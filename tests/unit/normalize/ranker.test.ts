import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STARTER_BANK_NAME, type Bank } from '@/lib/normalize/bank';
import type { Candidate, Decision, Query } from '@/lib/normalize/candidate';
import { withDecisions } from '@/lib/normalize/decisions';
import { Ranker, type Narrowing } from '@/lib/normalize/ranker';
import { loadStarterBank } from '@/lib/normalize/starter';

const bankOf = (rows: Record<string, Record<string, number>>): Bank => ({
  name: 'own',
  rows: Object.entries(rows).map(([phrase, scores]) => ({
    phrase,
    labels: Object.entries(scores).map(([term, score]) => ({ term, score })),
  })),
});
const starter = loadStarterBank();
const ranker = new Ranker([starter]).calibrate();
const rankWith = (query: Query, decisions: Decision[]) => withDecisions(query, ranker.rank(query), decisions);
const first = (query: Query, decisions: Decision[] = []) => rankWith(query, decisions)[0]?.term;

describe('with the starter bank', () => {
  test.each([
    ['熱発', '発熱'],
    ['ＩＰＦ', '特発性肺線維症'],
    ['ﾒﾏｲ', 'めまい'],
    ['軽度の左胸水', '胸水'],
    ['頭がとても痛くて', '頭痛'],
    ['Fever', '発熱'],
  ])('%s is %s', (text, term) => expect(first({ text })).toMatch(new RegExp(`^${term}`)));

  test('a candidate says where it came from', () => {
    expect(ranker.rank({ text: '熱発' })[0]).toMatchObject({
      icd10: 'R50.9',
      bank: STARTER_BANK_NAME,
      phrase: '熱発',
      english: 'Fever',
      ambiguous: false,
    });
  });

  test('calibration leaves it as it is', () => {
    const query = { text: '右下葉の小さな結節影' };
    expect(ranker.rank(query)).toEqual(new Ranker([starter]).rank(query));
  });

  test('a list of findings gets candidates for each', () => {
    expect(ranker.rank({ text: '下痢・食欲不振' }).slice(0, 2)).toMatchObject([
      { term: expect.stringMatching(/^下痢/) as string, part: '下痢' },
      { term: '食欲不振', part: '食欲不振' },
    ]);
  });

  test('the site in the sentence counts', () => {
    expect(first({ text: '腫大', site: '右副腎' })).toMatch(/副腎/);
    expect(first({ text: '腫大', before: '右副腎の' })).toMatch(/副腎/);
    expect(first({ text: '腫大', site: '縦隔リンパ節' })).toMatch(/リンパ節腫/);
  });

  test('a site does not change what is already a full name', () => {
    expect(first({ text: '糖尿病', before: '腎臓内科で' })).toBe('糖尿病');
    expect(first({ text: '発熱', site: '右肺' })).toBe('発熱');
    expect(first({ text: '間質性肺炎', site: '肝' })).toBe('間質性肺炎');
  });

  test('findings are found in running text, and remedies are not findings', () => {
    const posts = readFileSync(new URL('posts.tsv', import.meta.url), 'utf8')
      .trim()
      .split('\n')
      .slice(1);
    const right = posts
      .map((line) => line.split('\t'))
      .filter(([text, accepted]) => accepted!.split('|').includes(first({ text: text! })!));
    expect(right.length / posts.length).toBeGreaterThan(0.7);
    expect(first({ text: '吐き気止めと痛み止めを飲んでいるのに、きのうから熱が下がらない' })).toBe('発熱');
  });

  test('any text gives distinct candidates with scores from 0 to 1', () => {
    const text = fc.string({ unit: fc.constantFrom(...'熱痛肺・、がのないア a1𠮷\0\u0003\n'), maxLength: 40 });
    const property = fc.property(fc.oneof(text, fc.string({ unit: 'binary' })), text, (text, site) => {
      for (const found of [ranker.rank({ text, site }), ranker.search(text)]) {
        expect(new Set(found.map(({ term }) => term)).size).toBe(found.length);
        expect(found.filter(({ score }) => !(score >= 0 && score <= 1))).toEqual([]);
      }
    });
    fc.assert(property);
    expect(ranker.rank({ text: ' ' })).toEqual([]);
  });

  test('search takes part of a name, a phrase or a code', () => {
    const terms = (text: string) => ranker.search(text).map(({ term }) => term);
    expect(terms('線維')).toContain('特発性肺線維症');
    expect(terms('r509')).toContain('発熱');
    expect(terms('fibros')).toContain('特発性肺線維症');
  });

  test('dictionary phrases are found by code point, the longest of those that overlap', () => {
    const text = '𠮷田は間質性肺炎で発熱';
    expect(ranker.findTerms(text)).toMatchObject([
      { start: 3, end: 8 },
      { start: 9, end: 11 },
    ]);
    expect(ranker.lookUp(text, { start: 6, end: 8 })).toMatchObject({
      exact: { term: '肺炎' },
      around: { start: 3, end: 8 },
    });
    expect(ranker.lookUp(text, { start: 0, end: 2 })).toEqual({});
  });

  test('narrowing by code or by name ignores unknown names', () => {
    const byCode = new Ranker([starter], { icd: 'J' }).rank({ text: '肺の影' });
    expect(new Set(byCode.map(({ icd10 }) => icd10?.[0]))).toEqual(new Set('J'));
    expect(new Ranker([starter], { terms: ['発熱', '存在しない'] }).rank({ text: '高熱' })).toMatchObject([
      { term: '発熱' },
    ]);
  });
});

describe("a project's decisions", () => {
  const decided = (term: string, site = ''): Decision => ({ concept: { term }, site });

  test('come first, the commonest leading, even where no bank has the term', () => {
    const found = rankWith({ text: '熱発' }, [decided('高熱'), decided('院内の名前'), decided('院内の名前')]);
    expect(found.slice(0, 3)).toMatchObject([
      { term: '院内の名前', confirmed: true },
      { term: '高熱' },
      { term: '発熱' },
    ]);
  });

  test('are not carried to another organ', () => {
    const decisions = [decided('リンパ節腫大', '縦隔'), decided('リンパ節腫大', '縦隔'), decided('肝腫大', '肝')];
    expect(first({ text: '腫大', site: '肝右葉' }, decisions)).toBe('肝腫大');
    expect(first({ text: '腫大', site: '右副腎' }, decisions)).toMatch(/副腎/);
  });
});

describe('with an encoder', () => {
  const bank = bankOf({ ふわふわ: { 浮動感: 1 }, ひりひり: { 灼熱感: 1 } });
  bank.rows.push({ phrase: 'すりガラス影', labels: [{ term: '肺陰影', icd10: 'J98.4', score: 1 }] });
  const axis = (text: string) => (/ふわ|くものうえ/.test(text) ? Float32Array.of(1, 0) : Float32Array.of(0, 1));

  async function encoded(narrowing?: Narrowing) {
    const [asked, rows]: [string[], string[]] = [[], []];
    const noting = (seen: string[]) => (texts: readonly string[]) => {
      seen.push(...texts);
      return Promise.resolve(texts.map(axis));
    };
    const own = new Ranker([bank], narrowing);
    await own.useEncoder(noting(asked), noting(rows));
    return { own, asked, rows };
  }

  test("finds a patient's phrase that shares no character, and keeps it apart from the banks' vectors", async () => {
    const { own, rows } = await encoded();
    expect(own.rank({ text: 'くものうえ' })).toEqual([]);
    expect((await own.rankWithEncoder({ text: 'くものうえ' }))[0]).toMatchObject({
      term: '浮動感',
      phrase: 'ふわふわ',
      score: 0.5,
    });
    expect(rows).toEqual(['ふわふわ', 'ひりひり']);
  });

  test('is not asked about known phrases, clinical terms, diseases or running text', async () => {
    const { own, asked } = await encoded();
    for (const text of [
      'ふわふわ',
      '浮動',
      '淡いすりガラス影',
      'きのうからずっと、くものうえにいるようで落ちつきません。',
      ' ',
    ]) {
      expect(await own.rankWithEncoder({ text })).toEqual(own.rank({ text }));
    }
    expect(asked).toEqual([]);
  });

  test('gives only terms in scope', async () => {
    const { own } = await encoded({ terms: ['灼熱感'] });
    expect(await own.rankWithEncoder({ text: 'くものうえ' })).toMatchObject([{ term: '灼熱感' }]);
  });
});

describe('with a bank of its own', () => {
  test('soft labels order the candidates, and close ones are ambiguous', () => {
    const own = new Ranker([bankOf({ ふわふわ: { 浮動感: 0.5, 酩酊: 0.5 }, ぐらぐら: { 浮動感: 0.1, 動揺: 0.9 } })]);
    expect(own.rank({ text: 'フワフワ' }).slice(0, 2)).toMatchObject([{ ambiguous: true }, { ambiguous: true }]);
    expect(own.rank({ text: 'ぐらぐら' }).slice(0, 2)).toMatchObject([
      { term: '動揺', ambiguous: false },
      { term: '浮動感' },
    ]);
  });

  test('it wins over the starter bank where the two disagree', () => {
    const both = new Ranker([starter, bankOf({ 熱発: { 体温調節障害: 1 } })]);
    expect(both.rank({ text: '熱発' })[0]).toMatchObject({ term: '体温調節障害', bank: 'own' });
  });

  test("calibrating on patients' phrases does not spoil the starter bank's clinical terms", () => {
    const spoken = starter.rows.filter(({ persona }) => persona);
    const symptoms = new Set(spoken.map(({ writtenFor }) => writtenFor!.term));
    const names = [...starter.notes!.keys()].filter((name) => !symptoms.has(name)).slice(0, 100);
    const both = new Ranker([
      { ...starter, rows: starter.rows.filter(({ persona }) => !persona) },
      { name: 'own', rows: spoken },
    ]);
    const rankings = () => names.map((name) => both.rank({ text: `${name}の再燃` }));
    const right = (found: Candidate[][]) => found.filter(([best], at) => best?.term === names[at]).length;
    const before = rankings();
    both.calibrate();
    expect(rankings()).not.toEqual(before);
    expect(right(rankings())).toBeGreaterThanOrEqual(right(before) - 2);
  });

  test('one wrong row is outvoted by its neighbours', () => {
    const right = ['左踵痛', '両踵痛', '踵痛感', '踵の痛み', '踵痛増悪'].map(
      (phrase) => [phrase, { 踵部痛: 1 }] as const,
    );
    const noisy = new Ranker([bankOf({ ...Object.fromEntries(right), 右踵痛: { 虫歯: 1 } })]);
    expect(noisy.rank({ text: '右踵痛み増悪' })[0]?.term).toBe('踵部痛');
  });

  test('names meet across scripts by sound, and abbreviations by initials', () => {
    const names = ['ゲルストマン症候群', 'マルファン症候群', 'ハント症候群'].map(
      (name) => [name, { [name]: 1 }] as const,
    );
    const own = new Ranker([
      bankOf({ ...Object.fromEntries(names), 'hereditary angio edema': { 遺伝性血管性浮腫: 1 } }),
    ]);
    expect(own.rank({ text: 'Gerstmann症候群' })[0]?.term).toBe('ゲルストマン症候群');
    expect(own.rank({ text: 'HAE' })[0]?.term).toBe('遺伝性血管性浮腫');
  });

  test('a name that holds a separator is not a list', () => {
    const own = new Ranker([starter, bankOf({ 'ギラン・バレー症候群': { 'ギラン・バレー症候群': 1 } })]);
    expect(own.rank({ text: 'ギラン・バレー症候群' })[0]).not.toHaveProperty('part');
  });
});
