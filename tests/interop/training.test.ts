import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import type { TaggedDocument } from '@/lib/core/document';
import { Text } from '@/lib/core/text';
import { foldLabel } from '@/lib/formats/labels';
import type { WriteChoices } from '@/lib/formats/options';
import { saveOutput } from '@/lib/formats/save';
import { writeDocuments } from '@/lib/formats/write';
import { read, scratch, tagged } from '@/tests/unit/formats/support';

const demo = (await read(['guidelines/lung-2020/demo.xml'])).documents;
const documents = [
  ...demo.filter(({ spans }) => spans.length && spans.every(({ tag }) => tag !== guideline.pendingTag)),
  tagged('𠮟責後　<A>右</><A>肺　上\n葉</>に"\\<T-key>HbA1c</><T-val>7.2</>\x1f-DOCSTART- -X- O O\n#', { id: '007' }),
];

const entitiesOf = ({ text, spans }: TaggedDocument, attributes?: boolean) =>
  spans.map((span) => [attributes ? foldLabel(guideline, span) : span.tag, new Text(text).of(span).replace(/\s/g, '')]);

/** Exports the documents, and gives what the Python named by SHOKEN_PYTHON finds in them. */
async function load<T>(choices: WriteChoices): Promise<T> {
  const path = join(scratch(), choices.format === 'huggingface' ? 'corpus' : 'corpus.conll');
  await saveOutput(writeDocuments(documents, { guideline, ...choices }), path);
  const env = { ...process.env, HF_HUB_OFFLINE: '1', HF_HUB_DISABLE_TELEMETRY: '1', PYTHONUTF8: '1' };
  const args = [join(import.meta.dirname, 'load.py'), choices.format, path];
  return JSON.parse(
    execFileSync(process.env.SHOKEN_PYTHON ?? 'python3', args, { env, encoding: 'utf8', stdio: 'pipe' }),
  ) as T;
}

it('datasets loads a corpus with no splits as train', async () => {
  expect(await load({ format: 'huggingface' })).toEqual({ train: documents.flatMap((one) => entitiesOf(one)) });
});

it('datasets loads every split, and seqeval finds every span with its value', async () => {
  const split = { train: 1, validation: 1, test: 1, by: 'title' } as const;
  const splits = await load<Record<string, string[][]>>({
    format: 'huggingface',
    tokens: 'word',
    attributes: true,
    split,
  });
  expect(Object.keys(splits)).toEqual(['train', 'validation', 'test']);
  expect(Object.values(splits).flat().sort()).toEqual(documents.flatMap((one) => entitiesOf(one, true)).sort());
});

it('seqeval finds every span in CoNLL', async () => {
  expect(await load({ format: 'conll', tokens: 'char' })).toEqual(documents.flatMap((one) => entitiesOf(one)));
});

it('spaCy converts every document with its spans', async () => {
  expect(await load({ format: 'spacy', tokens: 'word', attributes: true })).toEqual(
    documents.map((one) => entitiesOf(one, true)),
  );
});
