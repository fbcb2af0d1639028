import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { ShokenError } from '@/lib/core/errors';
import { packagePath } from '@/lib/package-root';
import { protect } from './headers';

export interface WebOptions {
  port: number;
  host: string;
  dev?: boolean;
}

interface NextApp {
  prepare: () => Promise<void>;
  getRequestHandler: () => RequestListener;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[?::1\]?)(?::\d+)?$/;

/** Serves the screens and the API. `close` lets the requests under way finish. */
export async function startWebServer({
  port,
  host,
  dev = false,
}: WebOptions): Promise<{ url: string; close: () => Promise<void> }> {
  if (!LOOPBACK.test(host)) {
    throw new ShokenError('needs-https', {
      ja: 'ネットワークに公開するには HTTPS が必要です。',
      en: 'Serving a network needs HTTPS.',
    });
  }
  // An upload may take longer than Node's default of five minutes.
  const server = createServer({ requestTimeout: 3_600_000, keepAliveTimeout: 65_000 }).listen(port, host);
  await once(server, 'listening');
  const bound = (server.address() as AddressInfo).port;
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${bound}`;

  Object.assign(process.env, {
    NODE_ENV: dev ? 'development' : 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    NEXTAUTH_URL: url,
    AUTH_TRUST_HOST: '1',
  });
  const next = createRequire(packagePath('package.json'))('next') as (options: object) => NextApp;
  const app = next({ dev, dir: packagePath(), hostname: host, port: bound, httpServer: server });
  const ready = app.prepare();
  server.on('request', (request, response) => {
    // Another site's name can be made to point at this machine.
    if (!LOOPBACK.test(request.headers.host ?? '')) return void response.writeHead(421).end();
    delete request.headers['x-forwarded-host'];
    delete request.headers['x-forwarded-proto'];
    protect(request, response, dev);
    void ready.then(() => app.getRequestHandler()(request, response));
  });
  await ready;

  const close = async () => {
    const idle = setInterval(() => server.closeIdleConnections(), 50);
    await once(server.close(), 'close', { signal: AbortSignal.timeout(5000) }).catch(() =>
      server.closeAllConnections(),
    );
    clearInterval(idle);
  };
  return { url, close };
}
