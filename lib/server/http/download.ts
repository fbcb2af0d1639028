import { Readable } from 'node:stream';

/** A response that the browser saves as `name`, which may be any text. */
export function download(
  name: string,
  type: string,
  content: string | Uint8Array | AsyncIterable<string | Uint8Array>,
): Response {
  const encoded = encodeURIComponent(name.replace(/[\p{Cc}\p{Cs}/\\:*?"<>|]/gu, '_')).replace(
    /['()]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  const chunks = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
  return new Response(Readable.toWeb(Readable.from(chunks, { objectMode: false })) as ReadableStream, {
    headers: { 'content-type': type, 'content-disposition': `attachment; filename*=UTF-8''${encoded}` },
  });
}
