import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileSource, type Source } from '@/lib/formats/source';
import { tableCells } from '@/lib/formats/table';
import type { BankRow } from '@/lib/normalize/bank';
import { digestOf, download } from '@/lib/normalize/paper/download';
import { readBank } from '@/lib/normalize/read-bank';
import type { Actor } from '../access/actor';
import { db } from '../database/client';
import { saveBank, type BankDetails, type SaveOptions } from './save-bank';

const COMMIT = 'f60ed0e805bf87b43d5b59760db5601369448fe5';
const MOST_BYTES = 100 * 2 ** 20;

/** The published files, with their git blob ids. */
export const JPPB_FILES = {
  soft: { file: 'JPPB_SoftLabel.csv', digest: '211c206e79f2b7f282a46bcc84b812704dd035cb', name: 'JPPB' },
  hard: { file: 'JPPB_HardLabel.csv', digest: 'c9297779e3e76c3459806809e5651a64da0894ba', name: 'JPPB (hard labels)' },
};
export type JppbFiles = typeof JPPB_FILES;

const CREDIT = {
  source: `Nishiyama, Kuramoto, Wakamiya, Aramaki (NAIST), github.com/Tomohiro-git/JPPB, commit ${COMMIT.slice(0, 7)}`,
  licence: 'CC BY',
};

/** The name and credit of a file that is one of JPPB's, whatever it is called. */
export async function recognizeJppb(source: Source, files = JPPB_FILES): Promise<BankDetails | undefined> {
  const digest = source.size <= MOST_BYTES && (await digestOf(source, 'git'));
  const found = Object.values(files).find((file) => file.digest === digest);
  return found && { name: found.name, ...CREDIT };
}

/** Each phrase with its soft labels and its hard one. A code that either file gives a term holds in both. */
function joinLabels(soft: BankRow[], hard: BankRow[]): BankRow[] {
  const labels = [...soft, ...hard].flatMap((row) => row.labels);
  const codes = new Map(labels.filter(({ icd10 }) => icd10).map(({ term, icd10 }) => [term, icd10]));
  for (const label of labels) label.icd10 ??= codes.get(label.term);
  const written = new Map(hard.map((row) => [row.phrase, row]));
  const phrases = new Set(soft.map(({ phrase }) => phrase));
  return [
    ...soft.map((row) => {
      const twin = written.get(row.phrase);
      return { ...row, persona: row.persona ?? twin?.persona, writtenFor: twin?.labels[0] ?? row.writtenFor };
    }),
    ...hard.filter(({ phrase }) => !phrases.has(phrase)),
  ];
}

/** Downloads JPPB, from GitHub or the mirror in `SHOKEN_JPPB_URL`, and stores it in place of an earlier copy. */
export async function addJppb(
  by: Pick<Actor, 'userId'>,
  progress?: SaveOptions['progress'],
  files = JPPB_FILES,
): Promise<number> {
  const base = process.env.SHOKEN_JPPB_URL || `https://raw.githubusercontent.com/Tomohiro-git/JPPB/${COMMIT}`;
  const folder = await mkdtemp(join(tmpdir(), 'shoken-jppb-'));
  const fetchRows = async ({ file, digest }: JppbFiles['soft']) => {
    const path = join(folder, file);
    await download({ url: `${base.replace(/\/$/, '')}/${file}`, digest, mostBytes: MOST_BYTES }, path);
    await progress?.(0);
    return (await readBank(tableCells(fileSource(path, file)), file)).rows;
  };
  try {
    const rows = joinLabels(await fetchRows(files.soft), await fetchRows(files.hard));
    const { name } = files.soft;
    const earlier = await db().bank.findFirst({ where: { name, jppb: true }, select: { id: true } });
    return await saveBank(by, { name, ...CREDIT, replaces: earlier?.id }, rows, { jppb: true, progress });
  } finally {
    await rm(folder, { recursive: true });
  }
}
