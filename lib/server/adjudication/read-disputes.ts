import { createHash } from 'node:crypto';
import { differencesOf, sameMarks, type Difference } from '@/lib/core/differences';
import type { Dispute } from '@/lib/core/merge';
import { overlapping, type Span } from '@/lib/core/spans';
import type { Extent } from '@/lib/core/text';
import type { LeadScope } from '../access/authorize';
import { standings, type Standing } from '../annotations/settle';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { transaction } from '../database/pool';

/** One way to tag a disputed stretch. Without `userIds`, it is what the final annotation holds there already. */
export interface Reading {
  spans: Span[];
  userIds: string[];
}

export interface DisputeView extends Extent {
  /** Changes with any reading, so that a decision never takes a side that the lead has not seen. */
  version: string;
  differences: Difference[];
  /** The most widely held first. */
  readings: Reading[];
}

export interface DisputedDocument {
  id: number;
  externalId: string;
  text: string;
  finalId: string;
  settled: Span[];
  disputes: DisputeView[];
  names: Record<string, string>;
}

export interface Docket {
  document?: DisputedDocument;
  documentsLeft: number;
}

export function viewOf({ sides, stored }: Standing, dispute: Dispute): DisputeView {
  const readings: Reading[] = [];
  dispute.sides.forEach((spans, index) => {
    const userId = sides[index]!.ownerId!;
    const same = readings.find((reading) => sameMarks(reading.spans, spans));
    if (same) same.userIds.push(userId);
    else readings.push({ spans, userIds: [userId] });
  });
  readings.sort((a, b) => b.userIds.length - a.userIds.length);
  const standing = overlapping(stored, dispute);
  if (standing.length) readings.push({ spans: standing, userIds: [] });
  const version = createHash('sha256').update(JSON.stringify(readings)).digest('base64url').slice(0, 16);
  const differences = differencesOf(readings.map(({ spans }) => spans));
  return { start: dispute.start, end: dispute.end, version, differences, readings };
}

/** The first disputed document whose id is `from` or more, or else the first of all. */
export async function readDisputes(scope: LeadScope, from = 0): Promise<Docket> {
  const where = { projectId: scope.project.id, purpose: 'work', status: 'disputed' } as const;
  const first = (gte: number) =>
    db().document.findFirst({
      where: { ...where, id: { gte } },
      orderBy: { id: 'asc' },
      select: { id: true, externalId: true },
    });
  const [documentsLeft, found] = await Promise.all([
    db().document.count({ where }),
    first(from).then((next) => next ?? first(0)),
  ]);
  if (!found) return { documentsLeft: 0 };
  const [standing] = await transaction(
    (client) => standings(client, scope, [found.id]),
    'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY',
  );
  // Another lead may have finished it in this very moment.
  if (!standing?.final || !standing.disputes.length)
    return found.id >= from ? readDisputes(scope, found.id + 1) : { documentsLeft: 0 };
  const owners = await db().user.findMany({
    where: { id: { in: standing.sides.map(({ ownerId }) => ownerId!) } },
    select: { id: true, name: true },
  });
  await audit(scope, { action: 'document.view', documentId: found.id });
  const document = {
    ...found,
    text: standing.text.value,
    finalId: standing.final.id,
    settled: standing.stored,
    disputes: standing.disputes.map((dispute) => viewOf(standing, dispute)),
    names: Object.fromEntries(owners.map(({ id, name }) => [id, name])),
  };
  return { document, documentsLeft };
}
