import { sameMarks } from '@/lib/core/differences';
import type { Mark } from '@/lib/core/spans';
import { clip, fileError } from '@/lib/formats/notice';
import type { ReadDocument } from '@/lib/formats/repair';
import { importNotices as messages } from '@/lib/i18n/import';
import type { LeadScope } from '../access/authorize';
import { loadSpans } from '../annotations/span-rows';
import type { Document } from '../database/generated/client';
import { sql, type Connection } from '../database/pool';
import { isAnnotated, kindOf, type StoreOptions } from '../documents/store-documents';
import { HAS_ANSWERS } from '../suggestions/store-sets';
import { textHash } from '../suggestions/training-set';
import type { ImportChoices, ImportCounts } from './schemas';

export interface Match extends ReadDocument {
  outcome: Exclude<keyof ImportCounts, 'spans'>;
  /** Of the project's document with that id. */
  documentId?: number;
}

interface Existing extends Pick<Document, 'id' | 'externalId' | 'title' | 'kind' | 'group' | 'metadata' | 'purpose'> {
  hash: string;
  touched: boolean;
  hasAnswers: boolean;
  /** The annotation that stands where the file's spans would go. */
  annotationId: string | null;
}

export const storeOptionsOf = ({ as, annotatorId, finishEmpty }: ImportChoices): StoreOptions => ({
  purpose: as === 'gold' ? 'gold' : 'work',
  ownerId: as === 'annotator' ? annotatorId : undefined,
  finishEmpty,
});

const FIELDS = ['title', 'kind', 'group', 'metadata'] as const;

/** Decides what an import does with each document. The preview and the import ask the same questions of it. */
export class Matcher {
  readonly counts: ImportCounts = { added: 0, annotated: 0, unchanged: 0, leftOut: 0, spans: 0 };
  /** How many have the text of an earlier one, under another id. */
  sameText = 0;
  readonly #texts = new Set<string>();
  /** Each id's text, as a hash. */
  readonly #seen = new Map<string, string>();
  readonly #options: StoreOptions;

  constructor(
    private readonly scope: LeadScope,
    private readonly choices: ImportChoices,
  ) {
    this.#options = storeOptionsOf(choices);
  }

  /** Adds its own notices to each document's. Throws at an id that has other text. */
  async match(on: Connection, batch: readonly ReadDocument[]): Promise<Match[]> {
    const rows = await sql<Existing>(
      on,
      `SELECT id, "externalId", title, kind, "group", metadata, purpose, md5(text) AS hash, ${HAS_ANSWERS} AS "hasAnswers",
         (SELECT count(*) > 0 FROM "Annotation" WHERE "documentId" = d.id) AS touched,
         (SELECT id FROM "Annotation" WHERE "documentId" = d.id AND kind = $3 AND "ownerId" IS NOT DISTINCT FROM $4) AS "annotationId"
       FROM unnest($2::text[]) wanted (name),
         LATERAL (SELECT * FROM "Document" WHERE "projectId" = $1 AND "externalId" = wanted.name LIMIT 1) d`,
      [this.scope.project.id, batch.map(({ document }) => document.id), kindOf(this.#options), this.#options.ownerId],
    );
    const existing = new Map(rows.map((row) => [row.externalId, row]));
    const stored = await loadSpans(
      on,
      rows.flatMap(({ annotationId }) => annotationId ?? []),
    );
    return batch.map((read) => {
      const found = existing.get(read.document.id);
      const outcome = this.#decide(read, found, stored.get(found?.annotationId ?? ''));
      this.counts[outcome]++;
      if (outcome === 'added' || outcome === 'annotated') this.counts.spans += read.document.spans.length;
      return { ...read, outcome, documentId: found?.id };
    });
  }

  #decide({ document, position, notices }: ReadDocument, found?: Existing, stored?: Mark[]): Match['outcome'] {
    const leaveOut = (code: keyof typeof messages.leftOut) => {
      notices.push({ code, kind: 'left-out', message: messages.leftOut[code], position });
      return 'leftOut' as const;
    };
    const refuse = (cause: typeof messages.otherText) =>
      fileError('id-taken', position.file, position.line, cause(clip(document.id)));

    // The quoted copy does not hold on to the chunk that the id was cut from.
    const key = JSON.stringify(document.id);
    const [earlier, own] = [this.#seen.get(key), textHash(document.text)];
    if (earlier === own) return leaveOut('second-copy');
    if (earlier) throw refuse(messages.otherTextInFiles);
    this.#seen.set(key, own);
    if (this.#texts.size === this.#texts.add(own).size) this.sameText++;

    const { as, skipOtherText } = this.choices;
    if (!found) return as === 'suggestions' ? leaveOut('no-such-document') : 'added';
    if (found.hash !== own && skipOtherText) return leaveOut('other-text');
    if (found.hash !== own) throw refuse(messages.otherText);
    if (as === 'suggestions') return found.hasAnswers ? leaveOut('has-answers') : 'annotated';

    if (FIELDS.some((name) => document[name] && JSON.stringify(document[name]) !== JSON.stringify(found[name])))
      leaveOut('fields-differ');
    if (!isAnnotated(document, this.#options)) return 'unchanged';
    if (stored) return sameMarks(stored, document.spans) ? 'unchanged' : leaveOut('spans-differ');
    if (found.purpose !== 'work') return leaveOut('not-in-corpus');
    return as !== 'annotator' && found.touched ? leaveOut('work-begun') : 'annotated';
  }
}
