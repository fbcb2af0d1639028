import { isShokenError, ShokenError } from '@/lib/core/errors';
import type { Localized } from '@/lib/i18n/locale';
import { serverMessages } from '@/lib/i18n/server';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

interface Failure {
  error?: { code: string; localized: Localized; details?: unknown };
}

/** Calls the API. A Blob is sent as it is, and any other body as JSON. Throws a ShokenError; `offline` if nothing answers. */
export async function api<T = unknown>(method: Method, path: string, body?: unknown, init?: RequestInit): Promise<T> {
  const content =
    body instanceof Blob ? { body } : { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
  const response = await fetch(path, { method, ...content, ...init }).catch(() => undefined);
  const answer = (await response?.json().catch(() => undefined)) as (T & Failure) | undefined;
  if (response?.ok && answer !== undefined) return answer;
  if (!response || !answer?.error) throw new ShokenError('offline', serverMessages.offline, 503);
  throw new ShokenError(answer.error.code, answer.error.localized, response.status, answer.error.details);
}

/** What to tell the user about anything that was thrown. */
export const messageOf = (thrown: unknown): Localized =>
  isShokenError(thrown) ? thrown.localized : serverMessages.unexpected;
