import type { Span } from '@/lib/core/spans';
import { newId } from '@/lib/core/spans';
import type { Step } from '@/lib/core/steps';
import type { Saved } from '@/lib/server/annotations/save-steps';
import type { Opening } from '@/lib/server/editing/open-annotation';

/** The server's own refusal, as opposed to no answer at all. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(`${status} ${code}: ${message}`);
  }
}

/** One person's calls to running servers. Requests go to each of `urls` in turn. */
export class HttpClient {
  readonly #cookies = new Map<string, string>();
  #sent = 0;

  constructor(
    readonly urls: string[],
    cookie?: { name: string; value: string },
  ) {
    if (cookie) this.#cookies.set(cookie.name, cookie.value);
  }

  /** A string or a form is sent as it is, and any other body as JSON. */
  async send(method: string, path: string, body?: unknown): Promise<Response> {
    const response = await fetch(this.urls[this.#sent++ % this.urls.length] + path, {
      method,
      headers: { cookie: Array.from(this.#cookies, (pair) => pair.join('=')).join('; '), 'accept-language': 'en' },
      body: typeof body === 'string' || body instanceof URLSearchParams ? body : JSON.stringify(body),
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^(.*?)=([^;]*)/.exec(cookie)!;
      this.#cookies.set(name!, value!);
    }
    if (response.ok) return response;
    const answer = await response.text();
    const { error, url } = (answer.startsWith('{') ? JSON.parse(answer) : {}) as {
      error?: { code: string; message: string };
      url?: string;
    };
    const code = error?.code ?? URL.parse(url ?? '')?.searchParams.get('error') ?? '';
    throw new Refusal(response.status, code, error?.message ?? `${method} ${path}`);
  }

  async call<T = unknown>(method: string, path: string, body?: unknown): Promise<T> {
    return (await this.send(method, `/api${path}`, body)).json() as Promise<T>;
  }

  async signIn(email: string, password: string): Promise<void> {
    const { csrfToken } = await this.call<{ csrfToken: string }>('GET', '/auth/csrf');
    const form = new URLSearchParams({ csrfToken, email, password, json: 'true' });
    await this.call('POST', '/auth/callback/credentials', form);
  }

  async next(projectId: number): Promise<Opening | null> {
    return (await this.call<{ opening: Opening | null }>('POST', `/projects/${projectId}/annotations/next`)).opening;
  }

  /** Throws unless the step is acknowledged as applied. */
  async save(projectId: number, annotationId: string, step: Step): Promise<Saved> {
    const path = `/projects/${projectId}/annotations/${annotationId}/steps`;
    const saved = await this.call<Saved>('POST', path, { steps: [step], activeMs: 100 });
    const result = saved.results[0]!;
    if (result.status === 'refused') throw new Refusal(200, result.code, result.message.en);
    return saved;
  }

  submit(projectId: number, annotationId: string): Promise<unknown> {
    return this.call('POST', `/projects/${projectId}/annotations/${annotationId}/submit`);
  }
}

/** A positive disease, two characters long. */
export const diseaseAt = (start: number): Span => ({
  id: newId(),
  start,
  end: start + 2,
  tag: 'D',
  attributes: { certainty: 'positive' },
  origin: 'drawn',
});
