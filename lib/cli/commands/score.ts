import type { Command } from 'commander';
import { lungGuideline } from '@/guidelines/lung-2020';
import type { TaggedDocument } from '@/lib/core/document';
import { ShokenError } from '@/lib/core/errors';
import { scoreMessages } from '@/lib/i18n/tagger';
import { scoreSpans, type Score } from '@/lib/tagger/score';
import { readFiles } from '../file-options';
import { print } from '../print';

async function readById(path: string): Promise<Map<string, TaggedDocument>> {
  const documents = new Map<string, TaggedDocument>();
  for await (const document of readFiles([path])) {
    if (documents.has(document.id)) throw new ShokenError('repeated-id', scoreMessages.repeatedId(path, document.id));
    documents.set(document.id, document);
  }
  return documents;
}

/** Pairs documents by id. Files that share no id, as when ids are made from file names, are paired in order. */
function pair(gold: Map<string, TaggedDocument>, other: Map<string, TaggedDocument>) {
  const inOrder = gold.size === other.size && ![...gold.keys()].some((id) => other.has(id)) && [...other.values()];
  const pairs = [...gold.values()].map(({ id, text, spans }, index) => {
    const match = inOrder ? inOrder[index] : other.get(id);
    if (match && match.text !== text) throw new ShokenError('different-text', scoreMessages.differentText(id));
    return { gold: spans, offered: match?.spans ?? [], matched: Boolean(match) };
  });
  const matched = pairs.filter((item) => item.matched).length;
  if (!matched) throw new ShokenError('no-documents', scoreMessages.nothingShared);
  if (matched < gold.size)
    console.error(`Only in the gold file, and counted as missed: ${gold.size - matched} documents.`);
  if (matched < other.size) console.error(`Only in the other file, and left out: ${other.size - matched} documents.`);
  return pairs;
}

function tableOf({ tags, total, attributes }: Score): string {
  const line = (name: string, ...cells: (string | number)[]) =>
    `${name.padEnd(12)}${cells.map((cell) => `${cell}`.padStart(11)).join('')}\n`;
  return [
    line('tag', 'precision', 'recall', 'F1', 'gold', 'other'),
    ...[...tags, { tag: 'overall', ...total }].map(({ tag, precision, recall, f1, gold, offered }) =>
      line(tag, precision.toFixed(4), recall.toFixed(4), f1.toFixed(4), gold, offered),
    ),
    attributes.length ? `\n${line('attribute', 'accuracy', 'spans')}` : '',
    ...attributes.map(({ attribute, accuracy, spans }) => line(attribute, accuracy.toFixed(4), spans)),
  ].join('');
}

export function define(command: Command): void {
  command
    .argument('<gold>', 'a file, folder or zip with the right spans')
    .argument('<other>', 'the same documents, tagged by a person or a system')
    .option('--json', 'write one JSON object in place of the table')
    .action(async (gold: string, other: string, { json }: { json?: boolean }) => {
      const score = scoreSpans(lungGuideline, pair(await readById(gold), await readById(other)));
      await print(json ? `${JSON.stringify(score)}\n` : tableOf(score));
    });
}
