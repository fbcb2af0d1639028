import { createHash } from 'node:crypto';
import type pg from 'pg';
import type { TaggedDocument } from '@/lib/core/document';
import type { Guideline } from '@/lib/core/guideline';
import { foldedLabels, foldLabel } from '@/lib/formats/labels';
import { extensionOf } from '@/lib/formats/source';
import { writeDocuments } from '@/lib/formats/write';
import { db } from '../database/client';
import type { Release } from '../database/generated/client';
import { pool, sql, transaction } from '../database/pool';
import { weighedBatches } from '../documents/weighed-batches';
import { firstCopiesIn } from '../exports/first-copies';
import type { Progress } from '../jobs/run-job';
import { loadGuideline } from '../projects/guidelines';
import { provenance, releaseCard, type CardSource } from './card';
import type { Facts } from './facts';
import { listReleased, releasedBatches, type Listed } from './released-documents';
import { CORPUS_FILE, releaseChoicesSchema, type Reissue, type Statistics, type StoredFile } from './schemas';

const PART_BYTES = 2 ** 20;
const MOST_KINDS = 20;
const MOST_TERMS = 10;

class Superseded extends Error {}

async function tally(guideline: Guideline, listed: Listed[], documents: AsyncIterable<TaggedDocument>) {
  const labels = new Map(guideline.tags.flatMap(({ name }) => foldedLabels(guideline, name)).map((name) => [name, 0]));
  const kinds = new Map<string, number>();
  let [spans, linked] = [0, 0];
  for await (const { kind, spans: marks } of documents) {
    if (kind) kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
    spans += marks.length;
    for (const mark of marks) {
      const label = foldLabel(guideline, mark);
      labels.set(label, (labels.get(label) ?? 0) + 1);
      if (mark.concepts?.length) linked++;
    }
  }
  return {
    documents: listed.length,
    characters: listed.reduce((sum, { length }) => sum + length, 0),
    spans,
    suggested: listed.reduce((sum, { suggested }) => sum + suggested, 0),
    linked,
    labels: Object.fromEntries([...labels].filter(([, count]) => count)),
    kinds: Array.from(kinds, ([kind, count]) => ({ kind, documents: count }))
      .sort((a, b) => b.documents - a.documents)
      .slice(0, MOST_KINDS),
  } satisfies Statistics;
}

/** The card quotes only documents of the release, so that erasing any other never has to touch it. */
async function rulingTerms(releaseId: string, { rulings }: Facts): Promise<Map<string, string[]>> {
  const rows = await sql<{ id: string; terms: string[] }>(
    pool(),
    `SELECT "rulingId" AS id, (array_agg(DISTINCT text))[1:${MOST_TERMS}] AS terms FROM "RulingTerm" t
     WHERE "rulingId" = ANY ($2::uuid[]) AND listed AND (t."documentId" IS NULL
       OR EXISTS (SELECT FROM "ReleaseDocument" WHERE "releaseId" = $1 AND "documentId" = t."documentId")) GROUP BY 1`,
    [releaseId, rulings.map(({ id }) => id)],
  );
  return new Map(rows.map(({ id, terms }) => [id, terms]));
}

async function writeFiles(client: pg.PoolClient, release: Release, progress: Progress) {
  const { id, guidelineId } = release;
  const choices = releaseChoicesSchema.parse(release.choices);
  const formats = [...new Set(choices.formats)];
  const facts = release.facts as unknown as Facts;
  const guideline = await loadGuideline(guidelineId);
  const listed = await listReleased(pool(), id);
  let read = 0;
  async function* documents() {
    for await (const batch of releasedBatches(pool(), id, listed)) {
      yield* batch;
      read += batch.length;
      await progress(1 + (formats.length * read) / ((formats.length + 1) * listed.length), formats.length + 1);
    }
  }
  const date = release.createdAt.toISOString().slice(0, 10);
  const source: CardSource = {
    choices,
    date,
    guideline,
    guidelineId,
    facts,
    reissues: release.reissues as Reissue[],
    statistics: await tally(guideline, listed, documents()),
    terms: await rulingTerms(id, facts),
  };

  let number = 0;
  const files: StoredFile[] = [];
  async function store(name: string, mediaType: string, content: AsyncIterable<Uint8Array> | Uint8Array[]) {
    const [hash, first] = [createHash('sha256'), number];
    let size = 0;
    for await (const chunks of weighedBatches(content, ({ length }) => length, PART_BYTES)) {
      const bytes = Buffer.concat(chunks);
      hash.update(bytes);
      size += bytes.length;
      await sql(client, 'INSERT INTO "ReleasePart" VALUES ($1, $2, $3)', [id, number++, bytes]);
    }
    files.push({ name, mediaType, size, sha256: hash.digest('hex'), parts: [first, number] });
    return files.at(-1)!;
  }

  const firstCopies = await firstCopiesIn(client, release.projectId, choices.split);
  const described = [];
  for (const format of formats) {
    const about = { name: facts.project, version: choices.name, date, card: provenance(source) };
    const output = writeDocuments(documents(), { ...choices, ...about, format, guideline, firstCopies });
    const name = `${CORPUS_FILE}${format}.${extensionOf(output.fileName)}`;
    described.push({ ...(await store(name, output.mediaType, output.bytes())), summary: output.summary });
  }
  const card = releaseCard(source, described);
  await store('README.md', 'text/markdown; charset=utf-8', [Buffer.from(card)]);
  const sums = files.map(({ name, sha256 }) => `${sha256}  ${name}\n`).join('');
  await store('SHA256SUMS', 'text/plain; charset=utf-8', [Buffer.from(sums)]);
  return { files, card, statistics: source.statistics };
}

/** Makes a release's files, unless it has them. They are stored, so that no later version of a writer can change a byte. */
export async function buildRelease(id: string, progress: Progress): Promise<void> {
  try {
    await transaction(async (client) => {
      await sql(client, `SELECT pg_advisory_xact_lock(hashtext('release'), hashtext($1))`, [id]);
      const release = await db().release.findUnique({ where: { id } });
      if (!release || release.archive) return;
      const { files, statistics, card } = await writeFiles(client, release, progress);
      const kept = await sql(
        client,
        'UPDATE "Release" SET archive = $3, statistics = $4, card = $5 WHERE id = $1 AND issue = $2 RETURNING id',
        [id, release.issue, JSON.stringify(files), JSON.stringify(statistics), card],
      );
      // An erasure came meanwhile. These bytes may hold what it erased, and it has queued the next issue.
      if (!kept.length) throw new Superseded();
    });
  } catch (error) {
    if (!(error instanceof Superseded)) throw error;
  }
}
