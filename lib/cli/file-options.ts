import { InvalidArgumentError, Option, type Command, type OptionValues } from 'commander';
import { lungGuideline } from '@/guidelines/lung-2020';
import type { TaggedDocument } from '@/lib/core/document';
import { READ_FORMATS, WRITE_FORMATS, type Loss, type ReadFormat, type WriteFormat } from '@/lib/formats/catalog';
import { describePosition, type Notice } from '@/lib/formats/notice';
import {
  columnsSchema,
  readOptionsSchema,
  splitSchema,
  type Columns,
  type ReadChoices,
  type SplitChoices,
  type WriteChoices,
} from '@/lib/formats/options';
import { readDocuments } from '@/lib/formats/read';
import type { ReadOptions } from '@/lib/formats/reader';
import { saveOutput } from '@/lib/formats/save';
import { writeDocuments } from '@/lib/formats/write';
import type { ExportDocument, WriteOptions, WriteSummary } from '@/lib/formats/writer';
import { lossMessages } from '@/lib/i18n/formats-export';
import { print } from './print';

interface ReadFlags extends Omit<ReadChoices, 'from' | 'columns' | 'labels'> {
  from?: ReadFormat | (typeof TABLE_NAMES)[number];
  column?: Columns;
  label?: ReadChoices['labels'];
}

interface WriteFlags extends Pick<WriteChoices, 'tokens' | 'attributes' | 'split'> {
  to: WriteFormat;
  out?: string;
  seed?: number;
  splitBy?: SplitChoices['by'];
}

const TABLE_NAMES = ['csv', 'tsv', 'xlsx'] as const;

function parseColumn(argument: string, earlier?: Columns): Columns {
  const [, role = '', name = ''] = /^(\w+)=(.*)$/.exec(argument) ?? [];
  const parsed = columnsSchema
    .strict()
    .safeParse({ ...earlier, [role]: /^\d+$/.test(name) ? Number(name) : name || null });
  if (!parsed.success)
    throw new InvalidArgumentError(
      'Write ROLE=NAME or ROLE=NUMBER. The roles are text, id, title, kind and group; header takes a line.',
    );
  return parsed.data;
}

function parseLabel(argument: string, earlier: ReadChoices['labels']): ReadChoices['labels'] {
  const [, label, target] = /^(.+)=(.*)$/.exec(argument) ?? [];
  if (!label) throw new InvalidArgumentError('Write LABEL=TAG, as in Symptom=D_positive.');
  return { ...earlier, [label]: target || null };
}

function parseSplit(argument: string): SplitChoices {
  const shares = argument.split(/[,:/]/).map(Number);
  const parsed = splitSchema.safeParse({ train: shares[0], validation: shares[1], test: shares[2] });
  if (!parsed.success || shares.length > 3)
    throw new InvalidArgumentError('Write the shares of train, validation and test, as in 80,10,10.');
  return parsed.data;
}

function parseSeed(argument: string): number {
  if (!/^\d{1,15}$/.test(argument)) throw new InvalidArgumentError('Write a whole number.');
  return Number(argument);
}

export function addReadOptions(command: Command): Command {
  const { offsets, layer } = readOptionsSchema.shape;
  return command
    .addOption(
      new Option('--from <format>', 'the format, if it is not to be recognized').choices([
        ...READ_FORMATS,
        ...TABLE_NAMES,
      ]),
    )
    .option('--encoding <name>', 'the encoding, such as shift_jis or windows-1252')
    .option('--column <role=name>', "a table's column for text, id, title, kind or group; may be repeated", parseColumn)
    .option('--sheet <name>', "a workbook's sheet")
    .option('--label <label=tag>', 'read a label as a tag, or as none if the tag is empty; may be repeated', parseLabel)
    .addOption(
      new Option('--offsets <unit>', 'the unit of offsets in files that quote no text').choices(
        offsets.unwrap().options,
      ),
    )
    .addOption(new Option('--layer <layer>', 'the part of Label Studio tasks to read').choices(layer.unwrap().options))
    .option('--no-inline-tags', 'take plain text as it is, with no search for tags');
}

export function warn({ position, code, message }: Notice): void {
  console.error(`${describePosition(position)}: ${code}: ${message.en}`);
}

/** The options of `addReadOptions`, as the pipeline takes them. Notices about whole files go to standard error. */
export function readOptionsOf(flags: OptionValues, guideline = lungGuideline): ReadOptions {
  const { from, encoding, column, sheet, label, offsets, layer, inlineTags } = flags as ReadFlags;
  const format = from && (READ_FORMATS.find((name) => name === from) ?? 'table');
  return {
    guideline,
    from: format,
    encoding,
    columns: column,
    sheet,
    labels: label,
    offsets,
    layer,
    inlineTags,
    onNotice: warn,
  };
}

/** The repaired documents of `paths`. Every notice goes to standard error. */
export async function* readFiles(
  paths: readonly string[],
  flags: OptionValues = {},
  guideline = lungGuideline,
): AsyncGenerator<TaggedDocument> {
  for await (const { document, notices } of readDocuments(paths, readOptionsOf(flags, guideline))) {
    notices.forEach(warn);
    yield document;
  }
}

export function addWriteOptions(command: Command): Command {
  return command
    .addOption(new Option('--to <format>', 'the format to write').choices(WRITE_FORMATS).makeOptionMandatory())
    .option('--out <path>', 'a file, folder or .zip to write, in place of standard output')
    .addOption(
      new Option('--tokens <unit>', 'training tokens (default: char for Japanese, else word)').choices([
        'char',
        'word',
      ]),
    )
    .option('--attributes', 'put attribute values in training labels, as in B-D_positive')
    .option('--split <shares>', 'split into train, validation and test, as in 80,10,10', parseSplit)
    .option('--seed <number>', 'the seed of the split (default: 0)', parseSeed)
    .addOption(
      new Option('--split-by <field>', 'the field that stays on one side (default: group)').choices(['group', 'title']),
    );
}

/** The options of `addWriteOptions`, as the pipeline takes them. */
export function writeChoicesOf(command: Command): WriteChoices {
  const { to: format, tokens, attributes, split, seed, splitBy: by } = command.opts<WriteFlags>();
  if (!split && (seed !== undefined || by)) command.error('error: --seed and --split-by need --split');
  return { format, tokens, attributes, split: split && { ...split, seed, by } };
}

/** Writes as the options of `addWriteOptions` ask, and says on standard error what the format could not carry. */
export async function writeFiles(
  documents: AsyncIterable<ExportDocument> | Iterable<ExportDocument>,
  command: Command,
  extra: Partial<WriteOptions> = {},
): Promise<WriteSummary> {
  const { to: format, out } = command.opts<WriteFlags>();
  const output = writeDocuments(documents, { guideline: lungGuideline, ...writeChoicesOf(command), ...extra });
  if (out) {
    for (const path of await saveOutput(output, out)) console.error(`Also wrote ${path}`);
  } else if (output.main) {
    for await (const { path, content } of output.pieces) {
      if (path === output.main) await print(content);
      else console.error(`With --out, ${path} is written too.`);
    }
  } else command.error(`error: this output is several files, so --out must name a folder or a .zip`);

  const { summary } = output;
  for (const [loss, count] of Object.entries(summary.lost)) {
    console.error(`Not carried by this ${format} output: ${lossMessages[loss as Loss].en} (${count})`);
  }
  const sides = Object.entries(summary.splits).map(([side, count]) => `${side} ${count}`);
  console.error(
    `Documents: ${summary.documents}${sides.length ? ` (${sides.join(', ')})` : ''}. Spans: ${summary.spans}.`,
  );
  return summary;
}
