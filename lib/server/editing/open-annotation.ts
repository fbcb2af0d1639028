import type { Span } from '@/lib/core/spans';
import { isLead, type Scope } from '../access/authorize';
import { readAnnotation } from '../annotations/read-spans';
import { audit } from '../audit/record';
import type { AnnotationKind, AnnotationStatus } from '../database/generated/client';
import { deskPool, sql } from '../database/pool';
import { notFound } from '../failures';
import { claimNext } from '../queue/claim-next';
import { countFeedback } from '../review/feedback';
import { suggestionsFor, type Suggestions } from '../suggestions/suggestions-for';

/** All that the editor needs to show one annotation. Nothing in it tells a gold document from other work. */
export interface Opening extends Suggestions {
  annotationId: string;
  userId: string;
  kind: AnnotationKind;
  /** It is the caller's own work, to be submitted. Otherwise a lead is correcting it in place. */
  own: boolean;
  ownerName: string | null;
  practice: boolean;
  document: { name: string; title: string | null; text: string };
  revision: number;
  status: AnnotationStatus;
  spans: Span[];
  /** A lead has corrected it or commented on it. */
  feedback: boolean;
}

export async function openAnnotation(scope: Scope, annotationId: string): Promise<Opening> {
  const { documentId, kind, ownerId, revision, status, spans } = await readAnnotation(scope, annotationId);
  const own = ownerId === scope.userId;
  const [[found], offered, feedback] = await Promise.all([
    sql<Opening['document'] & Pick<Opening, 'practice' | 'ownerName'>>(
      deskPool(),
      `SELECT "externalId" AS name, title, text, purpose = 'practice' AS practice,
         (SELECT name FROM "User" WHERE id = $2::uuid) AS "ownerName"
       FROM "Document" WHERE id = $1 AND ($3 OR NOT flagged)`,
      [documentId, ownerId, isLead(scope)],
    ),
    suggestionsFor(scope, annotationId),
    countFeedback(scope, [annotationId]),
    audit(scope, { action: 'document.view', documentId, details: { annotationId } }),
  ]);
  if (!found) throw notFound();
  const { practice, ownerName, ...document } = found;
  return {
    annotationId,
    userId: scope.userId,
    kind,
    own,
    ownerName,
    practice,
    document,
    revision,
    status,
    spans,
    feedback: feedback.size > 0,
    ...offered,
  };
}

/** Claims and opens the next document, passing over the annotations in `except`. Null if there is no work. */
export async function openNext(scope: Scope, except: readonly string[] = []): Promise<Opening | null> {
  const annotationId = await claimNext(scope, except);
  return annotationId ? openAnnotation(scope, annotationId) : null;
}
