import { ShokenError } from '@/lib/core/errors';
import { termKey } from '@/lib/core/fold';
import { placeKey, placeOf, type Piece, type Place, type Planned, type Ruled } from '@/lib/core/rulings';
import { newId, overlaps, sameExtent } from '@/lib/core/spans';
import type { Step } from '@/lib/core/steps';
import type { Text } from '@/lib/core/text';
import type { ExpertScope } from '../access/authorize';
import { applyBatch, previewBatch, type BatchResult, type Edit } from '../annotations/batches';
import { sql, transaction, type Connection } from '../database/pool';
import { alreadySettled, checkRuling, planRuling } from './plan-ruling';
import type { RulingRequest } from './schemas';
import { selectWaiting } from './waiting';

interface Case {
  ruling: RulingRequest;
  place: Place;
  /** Known once the edit has been planned. */
  made?: { step: Step; text: Text };
}

const NO_ANNOTATION = '00000000-0000-0000-0000-000000000000';

/** An edit for each occurrence of each ruling, in order. One that the scope may not rule on will be refused. */
async function prepare(on: Connection, scope: ExpertScope, rulings: readonly RulingRequest[]) {
  for (const ruling of rulings) checkRuling(scope.guideline, ruling);
  const asked = rulings.flatMap((ruling) => ruling.occurrences.map((place) => ({ ruling, place })));
  const rows = await selectWaiting<Place & { annotationId: string }>(
    on,
    scope,
    { view: 'any' },
    'SELECT "annotationId", "documentId", start, "end" FROM waiting WHERE "documentId" IN (SELECT unnest($7::int[]))',
    [asked.map(({ place }) => place.documentId)],
  );
  const annotations = new Map(rows.map((row) => [placeKey(row), row.annotationId]));
  const cases: Case[] = asked;
  const edits = asked.map(({ ruling, place }, index): Edit => ({
    annotationId: annotations.get(placeKey(place)) ?? NO_ANNOTATION,
    plan(spans, text) {
      const step = planRuling(scope.guideline, text, spans, ruling, place);
      cases[index]!.made = { step, text };
      return step;
    },
  }));
  return { cases, edits };
}

function refusalsOf(refused: BatchResult['refused']) {
  const { code: settled, localized } = alreadySettled();
  return new Map(
    refused.map(({ index, code, message }) => [
      index,
      code === 'not-found' ? { code: settled, message: localized } : { code, message },
    ]),
  );
}

/** What each occurrence would become, with its proposed value, or why it would be refused. */
export function previewRuling(scope: ExpertScope, ruling: RulingRequest): Promise<Planned[]> {
  return transaction(async (client) => {
    const { cases, edits } = await prepare(client, scope, [ruling]);
    const refusals = refusalsOf(await previewBatch(client, scope, edits));
    return cases.map(({ made }, index) => ({
      marks: made?.step.add.map(({ start, end, tag, attributes }) => ({ start, end, tag, attributes })) ?? [],
      dropped: made?.step.remove.slice(1).map(({ tag }) => tag) ?? [],
      refusal: refusals.get(index),
    }));
  });
}

/** A term, and not a stretch of someone's record: a few words, and no end of a sentence. */
function isShort(words: string): boolean {
  if (/[。！？\n]/.test(words)) return false;
  return /^[ -~]*$/.test(words) ? words.length <= 40 && words.split(' ').length <= 4 : [...words].length <= 16;
}

/** The words of the occurrence, and how they were cut. A piece never reaches past them, into the rest of the sentence. */
function quote({ place, ruling, made }: Case) {
  const { step, text } = made!;
  const words = text.of(place);
  const [only, ...others] = step.add;
  const whole = ruling.outcome !== 'tag' || (!others.length && sameExtent(only!, place) && only!.tag === ruling.tag);
  const pieces = step.add
    .filter((span) => overlaps(span, place))
    .map(({ start, end, tag }): Piece => {
      return { text: text.slice(Math.max(start, place.start), Math.min(end, place.end)), tag };
    });
  const term = termKey(words);
  return { documentId: place.documentId, text: words, term, pieces: whole ? null : pieces, listed: isShort(words) };
}

async function record(on: Connection, scope: ExpertScope, batchId: string, applied: readonly Case[]): Promise<void> {
  const entries = new Map<RulingRequest, { id: string; settled: number }>();
  const terms = new Map<string, object>();
  for (const item of applied) {
    const entry = entries.get(item.ruling) ?? { id: newId(), settled: 0 };
    entries.set(item.ruling, { ...entry, settled: entry.settled + 1 });
    const row = { rulingId: entry.id, ...quote(item) };
    if (row.term) terms.set(JSON.stringify(row), row);
  }
  const rulings = [...entries].map(([{ outcome, tag, concepts, note, publish = true }, entry]) => ({
    ...entry,
    outcome,
    tag,
    concepts: concepts?.length ? concepts.map(({ by, ...concept }) => concept) : null,
    note: note || null,
    published: publish,
  }));
  await sql(
    on,
    `WITH entries AS (
       INSERT INTO "Ruling" (id, outcome, tag, concepts, note, settled, published, "projectId", "batchId", "userId")
       SELECT id, outcome, tag, concepts, note, settled, published, $3::int, $4::uuid, $5::uuid
       FROM json_populate_recordset(NULL::"Ruling", $1::json)
     )
     INSERT INTO "RulingTerm" ("rulingId", "documentId", text, term, pieces, listed, "projectId")
     SELECT "rulingId", "documentId", text, term, pieces, listed, $3::int FROM json_populate_recordset(NULL::"RulingTerm", $2::json)`,
    [JSON.stringify(rulings), JSON.stringify([...terms.values()]), scope.project.id, batchId, scope.userId],
  );
}

/**
 * Applies rulings as one batch, which one undo takes back, and enters them in the addendum.
 * An occurrence that would break a rule stays in the queue. If all would, the first cause is thrown and nothing is stored.
 */
export function applyRulings(scope: ExpertScope, rulings: readonly RulingRequest[]): Promise<Ruled> {
  return transaction(async (client) => {
    const { cases, edits } = await prepare(client, scope, rulings);
    const { batchId, applied, ...result } = await applyBatch(client, scope, 'ruling', edits);
    const refusals = refusalsOf(result.refused);
    const refused = [...refusals].map(([index, refusal]) => ({ ...placeOf(cases[index]!.place), ...refusal }));
    if (!applied)
      throw refused[0] ? new ShokenError(refused[0].code, refused[0].message, 409, { refused }) : alreadySettled();
    const settled = cases.filter((_, index) => !refusals.has(index));
    await record(client, scope, batchId, settled);
    return { batchId, applied, refused };
  });
}
