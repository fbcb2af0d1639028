import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import type { Locale } from '@/lib/i18n/locale';
import { serverMessages } from '@/lib/i18n/server';
import type { Actor } from '../access/actor';
import { authorize, type ScopeOf } from '../access/authorize';
import { identify } from '../access/identify';
import type { Role } from '../database/generated/client';
import { explainFailure, forbidden, notFound } from '../failures';
import { localeOf } from './cookies';

const BODY_MEGABYTES = 16;

/** The id of a project or a document, in a path or a query. */
export const rowId = z.coerce.number().pipe(z.int32().positive());

/** A role is needed in the project that the path's `projectId` names. */
export type Access = 'public' | 'user' | 'admin' | Role;

type Caller<A extends Access> = A extends Role
  ? { actor: Actor; scope: ScopeOf[A] }
  : A extends 'public'
    ? { actor?: Actor }
    : { actor: Actor };

export interface RouteDescription<A extends Access = Access, P = unknown, Q = unknown, B = unknown> {
  /** One line for the OpenAPI file. */
  summary: string;
  access: A;
  /** A POST that changes nothing, so that document text stays out of the URL. Read-only tokens may call it. */
  reads?: boolean;
  /** Open to someone who has yet to set up a required second factor. */
  enrolling?: boolean;
  params?: z.ZodType<P>;
  query?: z.ZodType<Q>;
  /** A JSON body. Without it, the handler may stream `request.body`. */
  body?: z.ZodType<B>;
  /** Describes the answer in the OpenAPI file. */
  response?: z.ZodType;
}

export interface Route {
  (request: Request, context: { params: Promise<Record<string, string | string[]>> }): Promise<Response>;
  description: RouteDescription;
}

function checkOrigin({ headers }: Request): void {
  const origin = headers.get('origin');
  const site = headers.get('sec-fetch-site');
  const same = site ? site === 'same-origin' : !origin || URL.parse(origin)?.host === headers.get('host');
  if (!same) throw new ShokenError('other-origin', serverMessages.otherOrigin, 403);
}

/** A whole body of moderate size, such as a small file. */
export async function readBody(request: Request): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > BODY_MEGABYTES * 2 ** 20)
      throw new ShokenError('too-large', serverMessages.tooLarge(BODY_MEGABYTES), 413);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function readJson(request: Request): Promise<unknown> {
  const bytes = await readBody(request);
  try {
    return bytes.length ? JSON.parse(new TextDecoder().decode(bytes)) : {};
  } catch {
    throw new ShokenError('invalid-request', serverMessages.notJson, 400);
  }
}

function fromPath<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw notFound();
  return parsed.data;
}

async function admit(
  { access, reads, enrolling }: RouteDescription,
  request: Request,
  projectId: unknown,
): Promise<object> {
  const writes = request.method !== 'GET' && request.method !== 'HEAD';
  if (writes) checkOrigin(request);
  const actor = await identify(request.headers, { passive: !writes, enrolling });
  if (access === 'public') return { actor: actor?.token ? undefined : actor };
  if (!actor) throw new ShokenError('signed-out', serverMessages.signIn, 401);
  if (writes && !reads && actor.token?.readOnly) throw new ShokenError('forbidden', serverMessages.readOnlyToken, 403);
  if (access !== 'user' && access !== 'admin')
    return { actor, scope: await authorize(actor, fromPath(rowId, projectId), access) };
  // A token for one project changes nothing outside it.
  if (actor.token?.projectId && (access === 'admin' || (writes && !reads))) throw forbidden();
  if (access === 'admin' && !actor.admin) throw forbidden();
  return { actor };
}

export function failureResponse(error: unknown, locale: Locale): Response {
  const { code, localized, details, status } = explainFailure(error);
  return Response.json({ error: { code, message: localized[locale], localized, details } }, { status });
}

/** Every handler: authorize, parse, call, respond. What `handler` returns is sent as JSON, unless it is a Response. */
export function route<A extends Access, P = undefined, Q = undefined, B = undefined>({
  handler,
  ...description
}: RouteDescription<A, P, Q, B> & {
  handler: (input: Caller<A> & { params: P; query: Q; body: B; request: Request; locale: Locale }) => unknown;
}): Route {
  const handle = async (request: Request, context: Parameters<Route>[1]) => {
    const locale = localeOf(request.headers);
    try {
      const path = (await context.params) ?? {};
      const result = await handler({
        ...((await admit(description, request, path.projectId)) as Caller<A>),
        params: (description.params && fromPath(description.params, path)) as P,
        query: description.query?.parse(Object.fromEntries(new URL(request.url).searchParams)) as Q,
        body: description.body?.parse(await readJson(request)) as B,
        request,
        locale,
      });
      return result instanceof Response ? result : Response.json(result ?? {});
    } catch (error) {
      return failureResponse(error, locale);
    }
  };
  return Object.assign(handle, { description });
}

export const annotationParams = z.object({ annotationId: z.uuid() });
export const documentParams = z.object({ documentId: rowId });
