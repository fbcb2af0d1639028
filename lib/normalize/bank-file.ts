import { basename } from 'node:path';
import { fileSource } from '@/lib/formats/source';
import { tableCells } from '@/lib/formats/table';
import type { Bank } from './bank';
import { readBank } from './read-bank';

/** A CSV, TSV or xlsx file as a bank named after it, with its columns detected. */
export async function readBankFile(path: string): Promise<Bank> {
  const { rows } = await readBank(tableCells(fileSource(path)), path);
  return { name: basename(path), rows };
}
