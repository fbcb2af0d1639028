import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { ShokenError } from '@/lib/core/errors';
import { accessMessages } from '@/lib/i18n/access';
import { packagePath } from '@/lib/package-root';
import { log } from '../log';
import { admitConnection } from './admit';
import { apiRouter } from './api';
import { protect } from './headers';
import { isLoopback } from './loopback';

export interface WebOptions {
  port: number;
  host: string;
  cert?: string;
  key?: string;
  proxy?: string;
  dev?: boolean;
}

export interface WebServer {
  url: string;
  /** The proxy's address, if there is one. */
  publicUrl: string;
  /** Lets the requests under way finish. */
  close: () => Promise<void>;
}

interface NextApp {
  prepare: () => Promise<void>;
  getRequestHandler: () => http.RequestListener;
}

/** An upload may take longer than Node's default of five minutes. */
const TIMEOUTS = { requestTimeout: 3_600_000, keepAliveTimeout: 65_000 };

function createHttpsServer(cert: string, key: string): https.Server {
  try {
    return https.createServer({ ...TIMEOUTS, cert: readFileSync(cert), key: readFileSync(key) });
  } catch (error) {
    throw new ShokenError('bad-certificate', accessMessages.badCertificate((error as Error).message));
  }
}

/** Serves the screens and the API. */
export async function startWebServer({
  port,
  host,
  cert,
  key,
  dev = false,
  ...options
}: WebOptions): Promise<WebServer> {
  const proxy = URL.parse(options.proxy ?? '') ?? undefined;
  const tls = Boolean(cert && key);
  const safe = options.proxy ? proxy?.protocol === 'https:' : tls || isLoopback(host);
  if (!safe || !cert !== !key) throw new ShokenError('needs-https', accessMessages.needsHttps);
  const server = cert && key ? createHttpsServer(cert, key) : http.createServer(TIMEOUTS);
  await once(server.listen(port, host), 'listening');
  const bound = (server.address() as AddressInfo).port;
  const name = host === '0.0.0.0' || host === '::' ? hostname() : host.includes(':') ? `[${host}]` : host;
  const url = `${tls ? 'https' : 'http'}://${name}:${bound}`;
  const publicUrl = proxy?.origin ?? url;

  Object.assign(process.env, {
    NODE_ENV: dev ? 'development' : 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    NEXTAUTH_URL: publicUrl,
    AUTH_TRUST_HOST: '1',
  });
  const next = createRequire(packagePath('package.json'))('next') as (options: object) => NextApp;
  const app = next({ dev, dir: packagePath(), hostname: host, port: bound, httpServer: server });
  const ready = app.prepare();
  const apiFor = dev ? undefined : apiRouter();
  server.on('request', (request: http.IncomingMessage, response: http.ServerResponse) => {
    const refusal = admitConnection(request, { tls, proxy });
    if (refusal) return void response.writeHead(421, { 'content-type': 'text/plain' }).end(refusal);
    protect(request, response, dev);
    const entry = { method: request.method, path: request.url?.split('?')[0] };
    const started = Date.now();
    response.on('close', () => {
      const { statusCode: status } = response;
      log[status < 400 ? 'debug' : 'info']({ ...entry, status, ms: Date.now() - started }, 'request');
    });
    const api = apiFor?.(request.url ?? '');
    if (!api) return void ready.then(() => app.getRequestHandler()(request, response));
    api(request, response).catch((error: unknown) => {
      log.warn({ ...entry, err: error }, 'an answer was cut short');
      response.destroy();
    });
  });
  await ready;
  // Next prints a failed page's error whole, and its message may quote a document.
  if (!dev)
    console.error = (...parts: unknown[]) =>
      log.error({ err: parts.find((part) => part instanceof Error) }, 'a page failed');

  const close = async () => {
    const idle = setInterval(() => server.closeIdleConnections(), 50);
    await once(server.close(), 'close', { signal: AbortSignal.timeout(5000) }).catch(() =>
      server.closeAllConnections(),
    );
    clearInterval(idle);
  };
  return { url, publicUrl, close };
}
