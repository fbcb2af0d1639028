import { db } from '@/lib/server/database/client';
import type { Route } from '@/lib/server/http/route';
import { runJob } from '@/lib/server/jobs/run-job';
import { sessionCookie } from './fixtures';

export interface CallOptions {
  as?: { userId: string; project?: { id: number } };
  method?: string;
  params?: Record<string, string | number>;
  query?: Record<string, string>;
  /** A Blob is sent as it is, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** Calls a route's handler, signed in `as` someone. A scope also supplies `projectId`. */
export async function call(
  handler: Route,
  { as, body, method = body ? 'POST' : 'GET', params, query, headers }: CallOptions = {},
): Promise<Response> {
  const cookie = as && (await sessionCookie(as));
  const request = new Request(`http://localhost/?${new URLSearchParams(query)}`, {
    method,
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: { host: 'localhost', ...(cookie && { cookie: `${cookie.name}=${cookie.value}` }), ...headers },
  });
  const path = Object.entries({ projectId: as?.project?.id, ...params }).map(
    ([name, value]) => [name, `${value}`] as const,
  );
  return handler(request, { params: Promise.resolve(Object.fromEntries(path)) });
}

/** Runs queued jobs in this process, delayed ones too: those of the given kinds, or else all. */
export async function runJobs(...kinds: string[]): Promise<void> {
  const jobs = await db().job.findMany({
    where: { status: 'queued', kind: kinds.length ? { in: kinds } : undefined },
    orderBy: { createdAt: 'asc' },
  });
  for (const { id } of jobs) await runJob(id);
}
