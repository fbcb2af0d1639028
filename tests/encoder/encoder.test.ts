import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { readBankFile } from '@/lib/normalize/bank-file';
import { loadEncoder, type Encoder } from '@/lib/normalize/paper/encoder';
import { downloadEncoder } from '@/lib/normalize/paper/encoder-download';
import { byRetrieval } from '@/lib/normalize/paper/methods';
import { softLabel } from '@/lib/normalize/paper/soft-labels';
import { dot } from '@/lib/normalize/paper/vectors';
import { softLabelFile } from '@/lib/normalize/paper/write-bank';
import { Ranker } from '@/lib/normalize/ranker';
import { loadStarterBank } from '@/lib/normalize/starter';
import { encoderFolder } from '@/lib/server/banks/encoder-folder';
import { addEncoder } from '@/lib/server/banks/ranker-encoder';
import { dataFolder } from '@/lib/server/data-folder';
import { bankCommand } from '@/tests/support/bank-command';
import { loopback } from '@/tests/support/loopback';
import { scratch } from '@/tests/unit/banks/fixtures';

let encoder: Encoder;
beforeAll(async () => {
  await downloadEncoder(encoderFolder());
  encoder = await loadEncoder(encoderFolder());
});
afterAll(() => encoder?.close());

/** The first dimensions of the unit vectors that sentence-transformers 5.3.0 gives on PyTorch. */
const REFERENCE: [string, number[]][] = [
  ['頭がズキズキする', [0.05637, 0.01988, 0.02004, 0.0144]],
  ['ｾｷが止まらず、３８．５℃の熱', [0.02925, 0.11676, 0.0135, 0.11469]],
  ['Ground-glass nodule in the RIGHT upper lobe', [0.05547, -0.04506, 0.03079, -0.00064]],
  ['おなか痛い😢  𠮷田です', [0.04239, -0.05178, 0.03409, 0.0805]],
  ['息が苦しい。'.repeat(60), [0.09112, 0.08407, 0.08689, 0.07789]],
];

test('gives the vectors of the reference implementation, also past the token limit', async () => {
  const vectors = await encoder.embed(REFERENCE.map(([text]) => text));
  expect(vectors.map((vector) => [...vector.slice(0, 4)])).toEqual(
    REFERENCE.map(([, values]) => values.map((value) => expect.closeTo(value, 4) as number)),
  );
});

test('a text has one vector, whatever shares its run', async () => {
  const [alone] = await encoder.embed(['咳が出る']);
  const [, among] = await encoder.embed(['', '咳が出る', '足がむくむ']);
  expect(dot(alone!, among!)).toBeCloseTo(1, 5);
});

test('retrieves by meaning, across languages', async () => {
  const rows = Object.entries({ 頭痛: '頭が痛い', 咳: '咳が止まらない', 発熱: '熱があります' }).map(
    ([term, phrase]) => ({
      phrase,
      labels: [{ term, score: 1 }],
    }),
  );
  const answers = await byRetrieval(rows, encoder.embed)(['I keep coughing', 'My head hurts'], {});
  expect(answers.map(({ terms }) => terms[0])).toEqual([['咳'], ['頭痛']]);
});

test("the starter bank's soft labels are what this code writes", async () => {
  const rows = loadStarterBank({ labels: 'hard' })
    .rows.filter(({ persona }) => persona)
    .map(({ phrase, persona, labels }) => ({ phrase, persona, term: labels[0]!.term }));
  const written = softLabelFile(await softLabel(rows, encoder.embed));
  expect(written).toBe(readFileSync('guidelines/lung-2020/bank/soft-labels.tsv', 'utf8'));
});

test('the ranker finds a paraphrase with it, and keeps the vectors of bank phrases alone', async () => {
  vi.stubEnv('SHOKEN_ENCODER', encoderFolder());
  vi.stubEnv('SHOKEN_DATA', scratch());
  onTestFinished(() => void vi.unstubAllEnvs());
  const rows = Object.entries({ 不眠: '眠れない', 咳: '咳が止まらない' }).map(([term, phrase]) => ({
    phrase,
    labels: [{ term, score: 1 }],
  }));
  const ranker = new Ranker([{ name: 'own', rows }]);
  await addEncoder(ranker);
  const folder = join(dataFolder(), 'encoder-vectors');
  const kept = () => readdirSync(folder).map((file) => readFileSync(join(folder, file)));
  const before = kept();
  expect(ranker.rank({ text: '寝つきが悪い' })[0]?.term).not.toBe('不眠');
  expect((await ranker.rankWithEncoder({ text: '寝つきが悪い' }))[0]?.term).toBe('不眠');
  expect(before).toHaveLength(1);
  expect(kept()).toEqual(before);
});

test('bank build writes soft labels that read back with their codes', async () => {
  let count = 0;
  const endpoint = await loopback((_, response, body) => {
    const said = body.includes('発熱') ? '熱が下がりません' : '咳が止まりません';
    const content = [1, 2, 3].map(() => `- ${++count}日前から${said}`).join('\n');
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  const out = scratch();
  writeFileSync(join(out, 'd.csv'), '熱発,R509,発熱\n咳嗽,R05,咳\n');
  await bankCommand('build', join(out, 'd.csv'), '--out', out, '--endpoint', endpoint, '--model', 'mock');
  const { rows } = await readBankFile(join(out, 'soft-labels.tsv'));
  expect(rows).toHaveLength(18);
  expect(rows[0]!.labels.map(({ term, icd10 }) => `${term} ${icd10}`)).toEqual(['発熱 R50.9', '咳 R05']);
  expect(rows.at(-1)!.labels[0]!.term).toBe('咳');
});
