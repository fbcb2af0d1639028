// What every page starts from: the language, the user and their scope in a project.
import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import { isShokenError } from '@/lib/core/errors';
import { translator, type Translate } from '@/lib/i18n/locale';
import type { Actor } from '@/lib/server/access/actor';
import { authorize, type ScopeOf } from '@/lib/server/access/authorize';
import { identify } from '@/lib/server/access/identify';
import type { Role } from '@/lib/server/database/generated/client';
import { localeOf } from '@/lib/server/http/cookies';
import { rowId } from '@/lib/server/http/route';

export interface ProjectPageProps<Params = unknown> {
  params: Promise<{ projectId: string } & Params>;
  searchParams: Promise<Record<string, string | undefined>>;
}

export async function getT(): Promise<Translate> {
  return translator(localeOf(await headers()));
}

/** Pages are for people: an API token opens none. */
export const currentActor = cache(async (): Promise<Actor | undefined> => {
  const actor = await identify(await headers());
  return actor?.token ? undefined : actor;
});

export async function pageActor(access: 'user' | 'admin' = 'user'): Promise<Actor> {
  const actor = (await currentActor()) ?? redirect('/sign-in');
  return access === 'admin' && !actor.admin ? notFound() : actor;
}

/** Shows the not-found page where a service refuses. */
export function orNotFound<T>(work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    if (isShokenError(error) && (error.status === 403 || error.status === 404)) notFound();
    throw error;
  });
}

/** Each page asks for itself: a layout's check does not run on every navigation. */
export async function pageScope<R extends Role>(params: ProjectPageProps['params'], role: R): Promise<ScopeOf[R]> {
  const actor = await pageActor();
  const projectId = rowId.safeParse((await params).projectId).data ?? notFound();
  return orNotFound(authorize(actor, projectId, role));
}
