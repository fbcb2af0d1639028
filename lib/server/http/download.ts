/** Read only as fast as the client takes it. `Readable.toWeb` throws uncaught when a client leaves. */
function streamOf(content: AsyncIterable<string | Uint8Array>): ReadableStream<Uint8Array> {
  const chunks = content[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(typeof next.value === 'string' ? Buffer.from(next.value) : next.value);
    },
    cancel: async () => void (await chunks.return?.()),
  });
}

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
  const whole = typeof content === 'string' || content instanceof Uint8Array;
  return new Response(whole ? Buffer.from(content) : streamOf(content), {
    headers: { 'content-type': type, 'content-disposition': `attachment; filename*=UTF-8''${encoded}` },
  });
}
