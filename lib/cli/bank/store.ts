import { InvalidArgumentError, type Command } from 'commander';
import { ShokenError } from '@/lib/core/errors';
import { fileSource } from '@/lib/formats/source';
import { tableCells } from '@/lib/formats/table';
import { bankMessages as messages } from '@/lib/i18n/banks';
import { columnMappingSchema, type ColumnMapping } from '@/lib/normalize/column-mapping';
import { previewBank, readBank } from '@/lib/normalize/read-bank';
import { SYSTEM } from '@/lib/server/access/actor';
import { addJppb, recognizeJppb } from '@/lib/server/banks/jppb';
import { listBanks } from '@/lib/server/banks/list-banks';
import { chooseBank } from '@/lib/server/banks/project-banks';
import { bankDetailsSchema, removeBank, saveBank } from '@/lib/server/banks/save-bank';
import { defaultDetails } from '@/lib/server/banks/upload-bank';
import { db } from '@/lib/server/database/client';
import { withDatabase } from '@/lib/server/database/open';
import { explainFailure } from '@/lib/server/failures';
import { requireProject } from '@/lib/server/projects/find-by-name';
import { collect } from '../arguments';

interface AddFlags {
  name?: string;
  source?: string;
  licence?: string;
  replace?: boolean;
  project?: string[];
  column?: Partial<ColumnMapping>;
  header?: boolean;
  encoding?: string;
  sheet?: string;
  preview?: boolean;
}

/** Columns count from 1 here, and from 0 in a mapping. */
function readColumn(argument: string, earlier?: AddFlags['column']): AddFlags['column'] {
  const [, role = '', first, last] = /^(\w+)=(?:(\d{1,5})(?:-(\d{1,5}))?)?$/.exec(argument) ?? [];
  const columns = first
    ? Array.from({ length: Number(last ?? first) - Number(first) + 1 }, (_, at) => Number(first) + at - 1)
    : undefined;
  const given = role === 'terms' ? { termColumns: columns } : { [role]: columns?.[0] };
  if (
    argument === 'phrase=' ||
    (last && role !== 'terms') ||
    !columnMappingSchema.partial().strict().safeParse(given).success
  ) {
    throw new InvalidArgumentError(
      'Write ROLE=NUMBER for phrase, term, icd10, score, labels or persona, or terms=FIRST-LAST.',
    );
  }
  return { ...earlier, ...given };
}

function describeMapping({ header, termColumns = [], ...columns }: ColumnMapping): string {
  const roles = Object.entries(columns).flatMap(([role, column]) =>
    column === undefined ? [] : `${role}=${column + 1}`,
  );
  if (termColumns.length > 0) roles.push(`terms=${termColumns[0]! + 1}-${termColumns.at(-1)! + 1}`);
  return `Columns: ${roles.join(' ')}, ${header ? 'under a header' : 'with no header'}`;
}

async function bankNamed(name: string) {
  const bank = await db().bank.findUnique({ where: { name }, select: { id: true, source: true, licence: true } });
  if (!bank) throw new ShokenError('not-found', messages.noSuchBank(name), 404);
  return bank;
}

async function openFile(path: string, flags: AddFlags) {
  const source = fileSource(path);
  const cells = () => tableCells(source, flags);
  const { mapping: found } = await previewBank(cells());
  const mapping = { ...found, header: flags.header ?? found.header, ...flags.column };
  console.error(describeMapping(mapping));
  return { source, cells, mapping };
}

async function addFile(path: string, flags: AddFlags): Promise<number> {
  const { source, cells, mapping } = await openFile(path, flags);
  const defaults = await defaultDetails(source);
  const earlier = flags.replace ? await bankNamed(flags.name ?? defaults.name) : undefined;
  const { data: details, error } = bankDetailsSchema.safeParse({
    ...defaults,
    ...earlier,
    ...flags,
    replaces: earlier?.id,
  });
  if (!details) throw explainFailure(error);
  const { rows, skipped } = await readBank(cells(), path, mapping);
  if (skipped) console.error(`Rows left out for an empty or overlong phrase: ${skipped}`);
  return saveBank(SYSTEM, details, rows, { jppb: !!(await recognizeJppb(source)) });
}

async function add(path: string, flags: AddFlags, command: Command) {
  const { project = [], ...forFiles } = flags;
  if (path === 'jppb' && Object.keys(forFiles).length > 0) command.error('error: "jppb" takes no option but --project');
  if (flags.preview) {
    const { cells, mapping } = await openFile(path, flags);
    for (const row of (await previewBank(cells(), mapping)).rows) console.log(JSON.stringify(row));
    return;
  }
  await withDatabase(async () => {
    const scopes = await Promise.all(project.map(requireProject));
    const id = await (path === 'jppb' ? addJppb(SYSTEM) : addFile(path, flags));
    for (const scope of scopes) await chooseBank(scope, id, true);
    const { name, rows, terms, projects } = (await listBanks(SYSTEM, 'en')).find((bank) => bank.id === id)!;
    console.log(`Saved "${name}". Phrases: ${rows}. Terms: ${terms}. Projects that use it: ${projects}.`);
  });
}

async function list() {
  console.log(['name', 'phrases', 'terms', 'projects', 'licence', 'source'].join('\t'));
  for (const { name, rows, terms, projects = 'all', licence, source } of await listBanks(SYSTEM, 'en')) {
    console.log([name, rows, terms, projects, licence, source].join('\t'));
  }
}

export function defineStorage(bank: Command): void {
  bank
    .command('add <file>')
    .description('add a CSV, TSV or xlsx bank, or "jppb" to download the published JPPB')
    .option('--project <name>', 'use it in this project; may be repeated', collect)
    .option('--name <name>', "the bank's name (default: the file's)")
    .option('--source <text>', 'where it comes from')
    .option('--licence <text>', 'its licence')
    .option('--replace', 'replace the bank of that name, in every project that uses it')
    .option(
      '--column <role=number>',
      'correct a detected column, as in term=3, score= or terms=4-415; may be repeated',
      readColumn,
    )
    .option('--header', 'the first row names the columns')
    .option('--no-header', 'the first row is data')
    .option('--encoding <name>', 'the encoding, such as shift_jis')
    .option('--sheet <name>', "a workbook's sheet")
    .option('--preview', 'print the columns and the first rows, and save nothing')
    .action(add);
  bank
    .command('list')
    .description('list the banks, with their licences and sources')
    .action(() => withDatabase(list));
  bank
    .command('remove <name>')
    .description('remove a bank; confirmed concepts stay as they are')
    .action((name: string) => withDatabase(async () => removeBank(SYSTEM, (await bankNamed(name)).id)));
}
