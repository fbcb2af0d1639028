// People, projects and work, made through the services. Service tests, browser tests and benchmarks share them.
import { randomBytes } from 'node:crypto';
import { encode } from 'next-auth/jwt';
import type { TaggedDocument } from '@/lib/core/document';
import { newId, type Span } from '@/lib/core/spans';
import { stepBetween } from '@/lib/core/steps';
import { Text } from '@/lib/core/text';
import { SYSTEM, type Actor } from '@/lib/server/access/actor';
import { authorize, type LeadScope, type Scope, type ScopeOf } from '@/lib/server/access/authorize';
import { SESSION_COOKIE } from '@/lib/server/access/identify';
import { cookieSecret } from '@/lib/server/access/secrets';
import { startSession } from '@/lib/server/access/sessions';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { saveSteps } from '@/lib/server/annotations/save-steps';
import { submitAnnotation } from '@/lib/server/annotations/submit';
import { db } from '@/lib/server/database/client';
import type { Prisma, Role } from '@/lib/server/database/generated/client';
import { pool, transaction } from '@/lib/server/database/pool';
import { storeDocuments, type StoreOptions } from '@/lib/server/documents/store-documents';
import { createProject } from '@/lib/server/projects/create-project';
import { claimNext } from '@/lib/server/queue/claim-next';
import { storeSets } from '@/lib/server/suggestions/store-sets';
import { inline, showInline } from './inline';

const unique = (label: string) => `${label}-${randomBytes(4).toString('hex')}`;

export async function makeUser(label = 'user', admin = false): Promise<Actor & { email: string }> {
  const name = unique(label);
  const { id, email } = await db().user.create({ data: { name, email: `${name}@example.test`, admin } });
  return { userId: id, name, email, admin };
}

/** A new user with a role in the project. */
export async function makeMember<R extends Role>({ project }: Pick<Scope, 'project'>, role: R): Promise<ScopeOf[R]> {
  const actor = await makeUser(role);
  await db().membership.create({ data: { projectId: project.id, userId: actor.userId, role } });
  return authorize(actor, project.id, role);
}

/** A new project, as its lead, who is no admin. */
export async function makeProject(settings: Prisma.ProjectUpdateInput = {}): Promise<LeadScope> {
  const { id } = (await createProject(SYSTEM, unique('project'))).project;
  return makeMember({ project: await db().project.update({ where: { id }, data: settings }) }, 'lead');
}

/** Stores documents written as inline XML, and gives their ids. */
export function addDocuments(scope: Scope, sources: string[], options?: StoreOptions): Promise<number[]> {
  const documents = sources.map(inline).map(({ text, spans }) => ({ id: unique('document'), text: text.value, spans }));
  return transaction((client) => storeDocuments(client, scope, documents, options));
}

/** Makes the spans the imported suggestions of the project's documents with those ids. */
export async function importSuggestions(scope: Scope, documents: TaggedDocument[]): Promise<void> {
  const offered = new Map(documents.map(({ id, spans }) => [id, spans]));
  const stored = await db().document.findMany({
    where: { projectId: scope.project.id, externalId: { in: [...offered.keys()] } },
  });
  await storeSets(
    pool(),
    scope,
    stored.map(({ id, externalId }) => ({
      documentId: id,
      source: 'imported',
      modelId: null,
      marks: offered.get(externalId)!,
    })),
  );
}

/** Makes an annotation's spans those of the inline XML. */
export async function tagAs(scope: Scope, annotationId: string, source: string): Promise<void> {
  const spans = inline(source).spans.map((span): Span => ({ ...span, id: newId(), origin: 'drawn' }));
  const { results } = await saveSteps(scope, annotationId, [
    stepBetween((await readAnnotation(scope, annotationId)).spans, spans),
  ]);
  if (results[0]?.status === 'refused') throw new Error(results[0].message.en);
}

/** Claims the next document, tags it as the inline XML, and submits it. Gives the annotation's id. */
export async function annotateNext(scope: Scope, source: string): Promise<string> {
  const annotationId = (await claimNext(scope))!;
  await tagAs(scope, annotationId, source);
  await submitAnnotation(scope, annotationId);
  return annotationId;
}

/** A document's status, and its final annotation as inline XML. */
export async function finalOf(lead: LeadScope, documentId: number) {
  const { status, text, annotations } = await db().document.findUniqueOrThrow({
    where: { id: documentId },
    include: { annotations: { where: { kind: 'final' } } },
  });
  const final = annotations[0] && (await readAnnotation(lead, annotations[0].id));
  return {
    status,
    annotationId: final?.id,
    spans: final?.spans ?? [],
    xml: final && showInline(new Text(text), final.spans),
  };
}

/** The cookie of a fresh sign-in. */
export async function sessionCookie({ userId }: { userId: string }): Promise<{ name: string; value: string }> {
  return {
    name: SESSION_COOKIE,
    value: await encode({ token: { sessionId: await startSession(userId) }, secret: await cookieSecret() }),
  };
}
