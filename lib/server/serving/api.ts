import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { unescape } from 'node:querystring';
import { pipeline } from 'node:stream/promises';
import { constants } from 'node:zlib';
import compression from 'compression';
import { addRoute, createRouter, findRoute } from 'rou3';
import { packagePath } from '@/lib/package-root';
import type { Route } from '../http/route';

type Handlers = Record<string, Route | undefined>;
type Listener = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** The quickest level: most of the saving for little time. */
const compress = compression({
  filter: (_, response) => response.getHeader('content-type') !== 'application/zip',
  level: 1,
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } },
}) as (...parts: [IncomingMessage, ServerResponse, () => void]) => void;

function fetchRequest(request: IncomingMessage, response: ServerResponse): Request {
  const left = new AbortController();
  response.once('close', () => response.writableFinished || left.abort());
  const { method, headers, url } = request;
  // A handler that refuses a body halfway must still be able to say why.
  const body = method === 'GET' || method === 'HEAD' ? null : request.iterator({ destroyOnReturn: false });
  return new Request(`http://shoken${url}`, { method, headers, body, duplex: 'half', signal: left.signal } as object);
}

/** A body that fails halfway cuts the connection, so that no client takes a part for the whole. */
async function send(answer: Response, request: IncomingMessage, response: ServerResponse): Promise<void> {
  request.resume();
  answer.headers.forEach((value, name) => response.setHeader(name, value));
  response.statusCode = answer.status;
  compress(request, response, () => {});
  if (answer.headers.has('content-disposition')) await pipeline(answer.body as AsyncIterable<Uint8Array>, response);
  else response.end(Buffer.from(await answer.arrayBuffer()));
}

/**
 * Finds the listener for a URL among the handlers in `app/api`, each loaded when it is first needed. Next's router would
 * cost a save more than the save itself, so outside development Next serves only the pages and next-auth.
 */
export function apiRouter(): (url: string) => Listener | undefined {
  const router = createRouter<{ folder: string; handlers?: Promise<Handlers> }>();
  for (const folder of JSON.parse(readFileSync(packagePath('dist', 'routes.json'), 'utf8')) as string[])
    addRoute(router, '', `/api/${folder.replace(/\[(\w+)]/g, ':$1')}`, { folder });

  return (url) => {
    const found = findRoute(router, '', url.split('?')[0]!);
    if (!found) return undefined;
    const { data } = found;
    return async (request, response) => {
      const handlers = await (data.handlers ??= import(
        `../../../app/api/${data.folder}/route.ts`
      ) as Promise<Handlers>);
      const handler = handlers[request.method === 'HEAD' ? 'GET' : request.method!];
      if (!handler) return void response.writeHead(405, { allow: Object.keys(handlers).join(', ') }).end();
      const named = Object.entries(found.params ?? {}).map(([name, value]) => [name, unescape(value)] as const);
      const params = Promise.resolve(Object.fromEntries(named));
      await send(await handler(fetchRequest(request, response), { params }), request, response);
    };
  };
}
