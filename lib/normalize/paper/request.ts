import type { EnvHttpProxyAgent, RequestInit, Response } from 'undici';

let proxy: EnvHttpProxyAgent | undefined;

/** `fetch` through the proxy that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` name, which Node's own ignores. */
export async function request(url: string, init?: RequestInit): Promise<Response> {
  // It is slow to load, and most commands make no request.
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  if (Object.keys(process.env).some((name) => /^https?_proxy$/i.test(name))) proxy ??= new EnvHttpProxyAgent();
  return fetch(url, { ...init, dispatcher: proxy });
}

/** A failed `fetch` says only "fetch failed", and keeps the reason in its cause. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause ? causeOf(error.cause) : error.message) || String((error as NodeJS.ErrnoException).code);
}
