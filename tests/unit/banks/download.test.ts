import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { download } from '@/lib/normalize/paper/download';
import { loopback } from '@/tests/support/loopback';
import { scratch } from './fixtures';

/** Of "hello\n", by `git hash-object` and by `sha256sum`. */
const BLOB = 'ce013625030ba8dba906f756967f9e9ca394464a';
const SHA256 = '5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03';

test.each([BLOB, SHA256])('keeps a file with the digest %s', async (digest) => {
  const path = join(scratch(), 'file');
  await download({ url: await loopback((_, response) => response.end('hello\n')), digest, mostBytes: 6 }, path);
  expect(readFileSync(path, 'utf8')).toBe('hello\n');
});

test.each<[string, Parameters<typeof loopback>[0], string]>([
  ['changed', (_, response) => response.end('hullo\n'), 'not the published file'],
  ['too long', (_, response) => response.write('x'.repeat(101)), 'not the published file'],
  ['missing', (_, response) => response.writeHead(404).end(), 'HTTP 404'],
  ['cut short', (_, response) => response.write('hel', () => response.destroy()), 'could not be downloaded'],
])('leaves nothing of a file that is %s', async (_, answer, message) => {
  const folder = scratch();
  const pinned = { url: await loopback(answer), digest: BLOB, mostBytes: 100 };
  await expect(download(pinned, join(folder, 'file'))).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual([]);
});
