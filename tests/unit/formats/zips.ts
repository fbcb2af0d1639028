import { buffer } from 'node:stream/consumers';
import { Readable } from 'node:stream';
import { zipped } from '@/lib/formats/zip';
import type { Files } from './support';

export const zipOf = (files: Files): Promise<Buffer> =>
  buffer(zipped(Readable.from(Object.entries(files).map(([path, content]) => ({ path, content, whole: true })))));

/** `zip` with a change to each record of its central directory. */
export function withDirectory(zip: Buffer, change: (record: Buffer) => void): Buffer {
  const copy = Buffer.from(zip);
  for (let at = copy.indexOf('PK\x01\x02'); at >= 0; at = copy.indexOf('PK\x01\x02', at + 1)) change(copy.subarray(at));
  return copy;
}
