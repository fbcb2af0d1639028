import {
  addMatches,
  cellOf,
  encounters,
  f1,
  kappa,
  matchesByTag,
  noMatches,
  type Matches,
  type Table,
} from '@/lib/core/agreement';
import { CSV_START, csvRow } from '@/lib/formats/spreadsheet';
import type { LeadScope } from '../access/authorize';
import { comparedWork, matchesOf } from './compared-work';

const LOWEST = 20;
const CASES = 30;

type Kappas = Record<string, ReturnType<typeof kappa>>;

export interface Agreement {
  documents: number;
  total: Matches;
  kappas: Kappas;
  tags: (Matches & { tag: string })[];
  pairs: (Matches & { userIds: string[]; documents: number; kappas: Kappas })[];
  /** The documents with the lowest exact F1. */
  lowest: (Matches & { id: number })[];
  /** By `cellOf`: how many cases there are, and the latest documents that hold one. */
  cells: Record<string, { count: number; documentIds: number[] }>;
}

function entry<T>(map: Map<string, T>, key: string, make: () => T): T {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}

const kappasOf = (tables: Map<string, Table>): Kappas =>
  Object.fromEntries([...tables].map(([name, table]) => [name, kappa(table)]));
const emptyRecord = <T>() => Object.create(null) as Record<string, T>;

/** Agreement between annotators, pooled over every two who submitted the same document. It reads the whole project. */
export async function measureAgreement(scope: LeadScope): Promise<Agreement> {
  const tags = new Map<string, Matches>();
  const tables = new Map<string, Table>();
  const pairs = new Map<string, Matches & { documents: number; tables: Map<string, Table> }>();
  const cells = new Map<string, Agreement['cells'][string]>();
  const documents: Agreement['lowest'] = [];
  for await (const { id, pairs: sides } of comparedWork(scope, 'work')) {
    const document = { id, ...noMatches() };
    documents.push(document);
    for (const [a, b] of sides) {
      const pair = entry(pairs, `${a.ownerId} ${b.ownerId}`, () => ({
        ...noMatches(),
        documents: 0,
        tables: new Map<string, Table>(),
      }));
      pair.documents++;
      for (const [tag, matches] of matchesByTag(a.spans, b.spans)) {
        for (const total of [entry(tags, tag, noMatches), pair, document]) addMatches(total, matches);
      }
      for (const met of encounters(scope.guideline, a.spans, b.spans)) {
        const cell = entry(cells, cellOf(met), () => ({ count: 0, documentIds: [] }));
        cell.count++;
        if (cell.documentIds.at(-1) !== id && cell.documentIds.push(id) > CASES) cell.documentIds.shift();
        if (!met.attribute) continue;
        for (const within of [tables, pair.tables]) {
          const row = (entry<Table>(within, met.attribute, emptyRecord)[met.row] ??= emptyRecord());
          row[met.column] = (row[met.column] ?? 0) + 1;
        }
      }
    }
  }
  return {
    documents: documents.length,
    total: [...tags.values()].reduce(addMatches, noMatches()),
    kappas: kappasOf(tables),
    tags: scope.guideline.tags.flatMap(({ name }) => (tags.has(name) ? { tag: name, ...tags.get(name)! } : [])),
    pairs: [...pairs].map(([key, { tables, ...pair }]) => ({
      userIds: key.split(' '),
      ...pair,
      kappas: kappasOf(tables),
    })),
    lowest: documents
      .filter((document) => (f1(document) ?? 1) < 1)
      .sort((a, b) => f1(a)! - f1(b)!)
      .slice(0, LOWEST),
    cells: Object.fromEntries(cells),
  };
}

/** Every document's agreement, as CSV. */
export async function* agreementByDocument(scope: LeadScope): AsyncGenerator<string> {
  yield CSV_START + csvRow(['document', 'pairs of annotators', 'exact F1', 'overlap F1']);
  for await (const { externalId, pairs } of comparedWork(scope, 'work')) {
    const matches = matchesOf(pairs);
    yield csvRow([externalId, pairs.length, f1(matches)?.toFixed(4), f1(matches, 'overlap')?.toFixed(4)]);
  }
}
