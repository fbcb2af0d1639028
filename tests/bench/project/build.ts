// A project well under way, written straight into the tables. It holds what the services would have stored.
import type pg from 'pg';
import { termKey } from '@/lib/core/fold';
import type { LeadScope } from '@/lib/server/access/authorize';
import { copyRows } from '@/lib/server/database/copy';
import { pool, sql, transaction } from '@/lib/server/database/pool';
import { searchRow } from '@/lib/server/search/search-text';
import { seededRandom } from '@/lib/tagger/hash';
import { makeMember, makeProject } from '@/tests/support/fixtures';
import { inline } from '@/tests/support/inline';
import { sentenceWriter, SPANS_A_SENTENCE } from './sentences';

const ANNOTATORS = 20;
const SENTENCES = 9;
const GOLD = 30;
const KINDS = ['radiology report', 'medical record', 'case report'];

/** The commonest Pending term, and how often it occurs. */
export const COMMON_PENDING = 'GGN';
export const commonCount = (size: number) => Math.min(1000, Math.floor(size / 10));

/**
 * The first three tenths were imported with their tags, six tenths were annotated here, and the last tenth waits. A fifth
 * of the annotated get two people. A quarter hold a Pending term, half of which have been left Pending by a ruling.
 */
function planDocument(n: number, size: number, random: () => number) {
  const worked = n >= size * 0.3;
  const open = n >= size * 0.9;
  const common = worked && n < size * 0.3 + commonCount(size);
  const gold = n < GOLD;
  const lot = random();
  const pending = common ? COMMON_PENDING : !gold && random() < 0.25 ? `所見${n}型` : undefined;
  const kept = Boolean(pending) && !common && random() < 0.5;
  const needed = !worked ? 0 : lot < 0.2 ? 2 : 1;
  const disputed = needed === 2 && !open && random() < 0.2;
  const review = worked && !open && random() < 0.03;
  const settled = pending && !kept ? 'pending' : 'finished';
  const status = open || gold ? 'open' : review ? 'review' : disputed ? 'disputed' : settled;
  return {
    pending,
    kept,
    disputed,
    row: { purpose: gold ? 'gold' : 'work', status, needed, claimed: open ? 0 : needed, lot },
  };
}

/** Stores the documents, and in temporary tables the sentences' spans and where each sentence stands. */
async function copyDocuments(client: pg.PoolClient, projectId: number, size: number): Promise<void> {
  await client.query(`
    CREATE TEMP TABLE mark (sentence int, place int, start int, "end" int, tag text, text text, term text, attributes jsonb, concepts jsonb, kept bool) ON COMMIT DROP;
    CREATE TEMP TABLE plan ("documentId" int, n int, disputed bool, sentences int[], starts int[]) ON COMMIT DROP`);
  const random = seededRandom(size);
  const texts: string[] = [];
  let marks: Parameters<typeof copyRows>[2][number][] = [];
  const keep = ({ text, spans }: ReturnType<typeof inline>, kept = false) => {
    for (const [place, span] of spans.entries()) {
      const { start, end, tag, attributes } = span;
      const words = text.of(span);
      const concepts = tag === 'D' && random() < 0.5 ? [{ term: words, icd10: 'R91' }] : null;
      marks.push({
        sentence: texts.length,
        place,
        start,
        end,
        tag,
        text: words,
        term: termKey(words),
        attributes,
        concepts,
        kept,
      });
    }
    return texts.push(text.value) - 1;
  };
  const write = sentenceWriter(random);
  while (texts.length < size) keep(write());

  for (let from = 0; from < size; from += 5000) {
    const ids = await sql<{ id: number }>(
      client,
      `SELECT nextval('"Document_id_seq"')::int AS id FROM generate_series(1, $1)`,
      [Math.min(5000, size - from)],
    );
    const made = ids.map(({ id }, index) => {
      const n = from + index;
      const { pending, kept, disputed, row } = planDocument(n, size, random);
      const sentences = Array.from({ length: SENTENCES }, () => Math.floor(random() * size));
      if (pending) sentences.push(keep(inline(`<P>${pending}</>は認めません。`), kept));
      let text = '';
      const starts = sentences.map((sentence) => [text.length, (text += texts[sentence])][0]);
      const described = { externalId: `case-${n}`, kind: KINDS[n % KINDS.length], group: `patient-${n >> 2}` };
      const finishedAt = row.status === 'finished' ? new Date(Date.now() - (1 - n / size) * 180 * 86_400_000) : null;
      return {
        Document: { id, projectId, ...described, text, length: text.length, ...row, uncertainty: random(), finishedAt },
        SearchText: searchRow(projectId, id, text),
        plan: { documentId: id, n, disputed, sentences: `{${sentences.join()}}`, starts: `{${starts.join()}}` },
      };
    });
    for (const table of ['Document', 'SearchText', 'plan'] as const)
      await copyRows(
        client,
        table,
        made.map((rows) => rows[table]),
      );
    await copyRows(client, 'mark', marks);
    marks = [];
  }
  await client.query('CREATE INDEX ON mark (sentence); ANALYZE mark, plan, "Document"');
}

/** The second of two annotators reads the site in a document's first two sentences as a feature. */
const DIFFERS = `(part.number <= 2 AND m.tag = 'A')`;
const MARKS = `unnest(sentences, starts) WITH ORDINALITY part (sentence, start, number) JOIN mark m USING (sentence)`;

/** Statements that make the work on the documents, over the last 180 days. Side 0 is the final annotation, or the gold one. */
const work = (projectId: number, size: number, leadId: string) => [
  `CREATE TEMP TABLE work ON COMMIT DROP AS
   SELECT gen_random_uuid() AS id, p.*, side, d.status AS standing, d.needed, people[1 + (n + side * (1 + n / 20 % 19 * (d.purpose = 'work')::int)) % ${ANNOTATORS}] AS person,
     (CASE WHEN side > 0 THEN 'annotator' WHEN d.purpose = 'gold' THEN 'gold' ELSE 'final' END)::"AnnotationKind" AS kind,
     now() - (1 - n / ${size * 0.9}::float) * interval '180 days' + side * interval '1 second' AS at
   FROM plan p JOIN "Document" d ON d.id = p."documentId",
     generate_series(0, CASE WHEN d.purpose = 'gold' THEN ${ANNOTATORS} ELSE d.claimed END) side,
     (SELECT array_agg("userId") AS people FROM "Membership" WHERE "projectId" = ${projectId} AND role = 'annotator') team
   WHERE d.status <> 'open' OR d.purpose = 'gold' ORDER BY n, side`,
  'ANALYZE work',
  `INSERT INTO "Annotation" (id, "projectId", "documentId", kind, "ownerId", status, revision, imported, "needsReview", aided, "spanCount", "activeMs", "createdAt", "updatedAt", "submittedAt")
   SELECT id, ${projectId}, "documentId", kind, CASE WHEN side > 0 THEN person END,
     (CASE WHEN side = 0 THEN 'draft' WHEN standing <> 'review' AND n % 10 = 0 THEN 'approved' ELSE 'submitted' END)::"AnnotationStatus",
     CASE WHEN side > 0 THEN 3 ELSE 0 END, side = 0 AND needed = 0, side > 0 AND standing = 'review', side > 0 AND n % 7 > 0,
     ${SENTENCES * (SPANS_A_SENTENCE - 1)} + cardinality(sentences) - 2 * (side = 0 AND disputed)::int, sign(side) * (90000 + n % 200 * 1000), at, at, CASE WHEN side > 0 THEN at END
   FROM work`,
  `INSERT INTO "Span" ("annotationId", id, "projectId", "documentId", kind, start, "end", tag, text, term, attributes, concepts, origin, question, kept)
   SELECT w.id, s.id, ${projectId}, w."documentId", w.kind, s.start, s."end", s.tag, s.text, s.term, s.attributes, s.concepts,
     CASE WHEN needed = 0 THEN 'import' WHEN n % 7 > 0 AND s.place > 0 THEN 'suggestion' ELSE 'drawn' END,
     CASE WHEN s.tag = 'P' AND n % 5 = 0 THEN '病名でしょうか' END, s.kept AND side = 0
   FROM work w, LATERAL (
     SELECT overlay(w.id::text PLACING to_hex(part.number * 16 + m.place) FROM 35) AS id, m.place, part.start + m.start AS start, part.start + m."end" AS "end",
       CASE WHEN side = 2 AND ${DIFFERS} THEN 'F' ELSE m.tag END AS tag, m.text, m.term, m.attributes, m.concepts, m.kept
     FROM ${MARKS} WHERE NOT (side = 0 AND disputed AND ${DIFFERS}) OFFSET 0) s`,
  `INSERT INTO "Decision" ("documentId", start, "end", "userId")
   SELECT "documentId", part.start + m.start, part.start + m."end", '${leadId}' FROM work, ${MARKS}
   WHERE side = 0 AND (needed = 2 AND NOT disputed AND ${DIFFERS} OR m.kept)`,
  `INSERT INTO "Step" ("annotationId", id, revision, "userId", remove, add, "createdAt")
   SELECT w.id, gen_random_uuid(), m.place - 1, person, '[]', jsonb_build_array(jsonb_strip_nulls(jsonb_build_object(
     'id', overlay(w.id::text PLACING to_hex(16 + m.place) FROM 35), 'start', m.start, 'end', m."end", 'tag', m.tag,
     'attributes', m.attributes, 'concepts', m.concepts, 'origin', 'drawn'))), at
   FROM work w JOIN mark m ON m.sentence = sentences[1] AND m.place >= 2 WHERE side > 0`,
  `INSERT INTO "ReviewComment" ("annotationId", text, "userId")
   SELECT id, '確信度を見直してください', '${leadId}' FROM work WHERE side = 1 AND n % 30 = 0`,
  `WITH ruled AS MATERIALIZED (
     SELECT gen_random_uuid() AS id, "documentId", text, term, at FROM work JOIN mark m ON m.sentence = sentences[${SENTENCES + 1}] WHERE side = 0 AND m.kept
   ), rulings AS (
     INSERT INTO "Ruling" (id, "projectId", outcome, settled, "userId", "createdAt") SELECT id, ${projectId}, 'keep', 1, '${leadId}', at FROM ruled)
   INSERT INTO "RulingTerm" ("rulingId", "projectId", "documentId", text, term, listed) SELECT id, ${projectId}, "documentId", text, term, true FROM ruled`,
  `INSERT INTO "AuditEvent" (at, action, "userId", "projectId", "documentId", details)
   SELECT at, CASE event WHEN 1 THEN 'document.view' WHEN 14 THEN 'annotation.submit' ELSE 'annotation.change' END,
     person, ${projectId}, "documentId", jsonb_build_object('annotationId', id)
   FROM work, generate_series(1, 14) event WHERE side > 0
   UNION ALL SELECT at, 'pending.view', '${leadId}', ${projectId}, NULL, jsonb_build_object('documentIds', ARRAY(SELECT generate_series("documentId" - 40, "documentId")))
   FROM work WHERE side = 1 AND n % 10 = 0 ORDER BY at`,
  `INSERT INTO "Rate" ("projectId", month, "perDocument", "perSpan", "perHour") VALUES (${projectId}, '2000-01', 50, 2, 1200)`,
];

/** In an empty database, the spans' indexes are made after their rows, which is several times faster. */
async function withoutSpanIndexes(client: pg.PoolClient, fill: () => Promise<void>): Promise<void> {
  const indexes = await sql<{ drop: string; create: string }>(
    client,
    `SELECT CASE WHEN c.oid IS NULL THEN format('DROP INDEX %s', indexrelid::regclass) ELSE format('ALTER TABLE "Span" DROP CONSTRAINT %I', conname) END AS drop,
       CASE WHEN c.oid IS NULL THEN pg_get_indexdef(indexrelid) ELSE format('ALTER TABLE "Span" ADD CONSTRAINT %I %s', conname, pg_get_constraintdef(c.oid)) END AS create
     FROM pg_index LEFT JOIN pg_constraint c ON conindid = indexrelid WHERE indrelid = '"Span"'::regclass AND NOT EXISTS (SELECT FROM "Span")`,
  );
  await client.query(`SET LOCAL maintenance_work_mem = '512MB'; ALTER TABLE "Span" DISABLE TRIGGER USER`);
  for (const { drop } of indexes) await client.query(drop);
  await fill();
  for (const { create } of indexes) await client.query(create);
  await client.query('ALTER TABLE "Span" ENABLE TRIGGER USER');
}

/** A project of `size` documents of 45 spans, with a lead, an expert and 20 annotators. It gets its name once it is whole. */
export async function buildProject(name: string, size: number): Promise<LeadScope> {
  const lead = await makeProject({ doubleShare: 0.2, reviewShare: 0.1 });
  const { id } = lead.project;
  await makeMember(lead, 'expert');
  for (let made = 0; made < ANNOTATORS; made++) await makeMember(lead, 'annotator');
  await transaction(async (client) => {
    await copyDocuments(client, id, size);
    await withoutSpanIndexes(client, async () => {
      for (const statement of work(id, size, lead.userId)) await client.query(statement);
    });
    await sql(client, 'UPDATE "Project" SET name = $2 WHERE id = $1', [id, name]);
  });
  await sql(pool(), 'VACUUM ANALYZE');
  return lead;
}
