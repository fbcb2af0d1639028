import { ShokenError } from '@/lib/core/errors';
import { Text } from '@/lib/core/text';
import { upgradeErrors } from '@/lib/i18n/guideline-upgrade';
import { isLead, type Scope } from '../access/authorize';
import type { Annotation, AnnotationStatus, Project } from '../database/generated/client';
import { sql, type Connection } from '../database/pool';
import { notFound } from '../failures';

type Guided = Pick<Project, 'guidelineId'>;

/** A request that waited for a lock while the guideline was upgraded must not write under the old one. It can be sent again. */
function requireGuideline({ project }: Scope, found?: Guided): void {
  if (found && found.guidelineId !== project.guidelineId)
    throw new ShokenError('guideline-changed', upgradeErrors.changedMeanwhile, 503);
}

/** Every change to a document's annotations takes this lock first. Gives each document's text. */
export async function lockDocuments(
  on: Connection,
  scope: Scope,
  documentIds: readonly number[],
): Promise<Map<number, Text>> {
  const rows = await sql<{ id: number; text: string }>(
    on,
    'SELECT id, text FROM "Document" WHERE id = ANY ($1::int[]) AND "projectId" = $2 ORDER BY id FOR NO KEY UPDATE',
    [documentIds, scope.project.id],
  );
  const [project] = await sql<Guided>(on, 'SELECT "guidelineId" FROM "Project" WHERE id = $1', [scope.project.id]);
  requireGuideline(scope, project);
  return new Map(rows.map(({ id, text }) => [id, new Text(text)]));
}

/** Work that its owner can still change. */
export const isEditable = (status: AnnotationStatus): boolean => status === 'draft' || status === 'returned';

/** A lead may see any annotation in the project. Others may see their own, unless it is flagged, skipped or taken back. */
export async function findAnnotation(on: Connection, scope: Scope, annotationId: string): Promise<Annotation & Guided> {
  const [annotation] = await sql<Annotation & Guided>(
    on,
    `SELECT a.*, (SELECT "guidelineId" FROM "Project" WHERE id = $2) FROM "Annotation" a JOIN "Document" d ON d.id = a."documentId"
     WHERE a.id = $1::uuid AND a."projectId" = $2
       AND ($3 OR (a."ownerId" = $4::uuid AND NOT d.flagged AND a.status NOT IN ('skipped', 'withdrawn')))`,
    [annotationId, scope.project.id, isLead(scope), scope.userId],
  );
  if (!annotation) throw notFound();
  return annotation;
}

/** Locks an annotation's document, and reads the annotation as it is under that lock. */
export async function lockAnnotation(
  on: Connection,
  scope: Scope,
  annotationId: string,
): Promise<{ annotation: Annotation; text: Text }> {
  const [document] = await sql<{ text: string }>(
    on,
    `SELECT text FROM "Document" WHERE id = (SELECT "documentId" FROM "Annotation" WHERE id = $1::uuid) AND "projectId" = $2
     FOR NO KEY UPDATE`,
    [annotationId, scope.project.id],
  );
  if (!document) throw notFound();
  const annotation = await findAnnotation(on, scope, annotationId);
  requireGuideline(scope, annotation);
  return { annotation, text: new Text(document.text) };
}
