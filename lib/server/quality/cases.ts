import { cellOf, encounters } from '@/lib/core/agreement';
import { contextOf, type Context } from '@/lib/core/sentences';
import type { Mark } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { comparedWork } from './compared-work';
import { readSnapshot } from './snapshots';

const SHOWN = 100;

export interface Case {
  documentId: number;
  externalId: string;
  context: Context;
  sides: { userId: string; marks: (Mark & { words: string })[] }[];
}

/** The latest cases in one cell of a confusion matrix. */
export async function listCases(scope: LeadScope, cell: string): Promise<Case[]> {
  const { data } = await readSnapshot(scope, 'agreement');
  const documentIds = data?.cells[cell]?.documentIds ?? [];
  const texts = await db().document.findMany({ where: { id: { in: documentIds } }, select: { id: true, text: true } });
  const cases: Case[] = [];
  for await (const { id, externalId, pairs } of comparedWork(
    scope,
    'work',
    texts.map(({ id }) => id),
  )) {
    const text = new Text(texts.find((document) => document.id === id)!.text);
    for (const pair of pairs) {
      for (const met of encounters(scope.guideline, pair[0].spans, pair[1].spans)) {
        if (cellOf(met) !== cell) continue;
        const marks = met.sides.flat();
        const extent = {
          start: Math.min(...marks.map(({ start }) => start)),
          end: Math.max(...marks.map(({ end }) => end)),
        };
        const sides = pair.map(({ ownerId }, side) => ({
          userId: ownerId!,
          marks: met.sides[side]!.map((mark) => ({ ...mark, words: text.of(mark) })),
        }));
        cases.push({ documentId: id, externalId, context: contextOf(text, extent, 40), sides });
      }
    }
  }
  await audit(scope, { action: 'agreement.view', details: { documentIds } });
  return cases.reverse().slice(0, SHOWN);
}

/** Adds each document's own id, and leaves out any that has been erased. */
export async function nameDocuments<T extends { id: number }>(
  { project }: LeadScope,
  rows: T[],
): Promise<(T & { externalId: string })[]> {
  const where = { projectId: project.id, id: { in: rows.map(({ id }) => id) } };
  const found = await db().document.findMany({ where, select: { id: true, externalId: true } });
  return rows.flatMap((row) => found.filter(({ id }) => id === row.id).map((document) => ({ ...row, ...document })));
}
