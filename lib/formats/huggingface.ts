import { SPLITS, type Split } from './catalog';
import { foldedLabels } from './labels';
import { describeLosses, paragraphs, plain, table } from './markdown';
import { trainingRows, type Run } from './training-rows';
import type { Writer, WriteOptions, WriteSummary } from './writer';

interface Tally {
  sentences: number;
  tokens: number;
  labels: Record<string, number>;
}

function datasetCard(options: WriteOptions, summary: WriteSummary, tallies: Map<Split, Tally>): string {
  const { guideline, name = 'corpus', attributes, tokens, split, card = '' } = options;
  const splits = SPLITS.filter((side) => tallies.has(side));
  const labels = guideline.tags
    .filter((tag) => tag.name !== guideline.pendingTag)
    .flatMap((tag) => (attributes ? foldedLabels(guideline, tag.name) : [tag.name]));
  const counts = (label: string) => splits.map((side) => tallies.get(side)!.labels[label] ?? 0);
  const lost = describeLosses(summary).map((loss) => `- ${loss}`);
  const unit = { char: 'characters', word: 'words', auto: 'characters in Japanese documents and words in others' }[
    tokens ?? 'auto'
  ];
  return `${paragraphs(
    [
      '---',
      `pretty_name: ${JSON.stringify(name)}`,
      'task_categories: [token-classification]',
      'task_ids: [named-entity-recognition]',
      'tags: [medical]',
      'configs:\n  - config_name: default\n    data_files:',
      ...splits.map((side) => `      - { split: ${side}, path: ${side}.jsonl }`),
      '---',
    ].join('\n'),
    `# ${plain(name)}`,
    `Medical text tagged under the guideline ${guideline.data.name}, version ${guideline.data.version}. A row is a sentence. ` +
      `\`tokens\` are ${unit}, cut at every span edge, and \`ner_tags\` are their BIO labels. ` +
      '`text` is the sentence as written, and `start` is its offset, in code points, in the document `document_id`.',
    '## Size',
    table(
      ['Split', 'Documents', 'Sentences', 'Tokens'],
      splits.map((side) => [
        side,
        summary.splits[side] ?? summary.documents,
        tallies.get(side)!.sentences,
        tallies.get(side)!.tokens,
      ]),
    ),
    split &&
      `The splits have the shares ${split.train}:${split.validation}:${split.test} and the seed ${split.seed ?? 0}. No ${split.by ?? 'group'} and no document text is in two of them.`,
    '## Spans',
    table(
      ['Label', ...splits],
      labels.filter((label) => counts(label).some(Boolean)).map((label) => [label, ...counts(label)]),
    ),
    'Every label that the guideline allows:',
    `\`\`\`json\n${JSON.stringify(['O', ...labels.flatMap((label) => [`B-${label}`, `I-${label}`])])}\n\`\`\``,
    lost.length && `## Not in these files\n\n${lost.join('\n')}`,
    (typeof card === 'string' ? card : card()).trim(),
  )}\n`;
}

const tagsOf = ({ tokens, label }: Run) =>
  label ? `"B-${label}"${`,"I-${label}"`.repeat(tokens.length - 1)}` : `"O"${',"O"'.repeat(tokens.length - 1)}`;

export const huggingfaceWriter: Writer = {
  extension: 'jsonl',
  folder: true,
  start(options, lose) {
    const tallies = new Map<Split, Tally>();
    return {
      document(document, split = 'train') {
        const id = JSON.stringify(document.id);
        let lines = '';
        for (const { start, text, runs } of trainingRows(document, options, lose)) {
          const tally = tallies.get(split) ?? { sentences: 0, tokens: 0, labels: {} };
          tallies.set(split, tally);
          tally.sentences++;
          for (const { tokens, label } of runs) {
            tally.tokens += tokens.length;
            if (label) tally.labels[label] = (tally.labels[label] ?? 0) + 1;
          }
          const quoted = JSON.stringify(text);
          // Tokens hold no white space, so only these two signs can need an escape.
          const tokens = runs.map((run) =>
            /["\\]/.test(text) ? JSON.stringify(run.tokens).slice(2, -2) : run.tokens.join('","'),
          );
          lines += `{"document_id":${id},"start":${start},"text":${quoted},"tokens":["${tokens.join('","')}"],"ner_tags":[${runs.map(tagsOf).join(',')}]}\n`;
        }
        return lines;
      },
      companions: (summary) => [{ path: 'README.md', content: datasetCard(options, summary, tallies) }],
    };
  },
};
