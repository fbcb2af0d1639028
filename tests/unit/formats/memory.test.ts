// Each limit is met by the real command, in a heap far smaller than reading past the limit would take.
import { spawnSync } from 'node:child_process';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { LIMITS } from '@/lib/core/limits';
import { scratch } from './support';
import { declaringEntries, withDirectory, workbookOf, zipOf } from './zips';

function saved(name: string, content: string | Buffer): string {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

function expectRefusal(words: string[], cause: string, megabytes = 128): void {
  const command = [`--max-old-space-size=${megabytes}`, 'bin/shoken.js', ...words];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', input: '', maxBuffer: 2 ** 26 });
  expect([status, stderr.slice(-1000)]).toEqual([1, expect.stringContaining(cause)]);
}

it.each([
  ['a.txt', '', '肺'],
  ['a.xml', '<root><article>', '肺'],
  ['a.xml', '<root><article>', '<A>'],
  ['a.jsonl', '{"text":"', '肺'],
  ['a.csv', 'id,text\n1,"', '肺'],
])('refuses %s with %j and 60 MB of %s', (name, start, filler) => {
  const path = saved(name, Buffer.concat([Buffer.from(start), Buffer.alloc(60_000_000, filler)]));
  expectRefusal(['check', path], 'over the limit of 200,000 characters');
});

it.each([
  ['a.xml', '<article>', '<A>', '</article>', '32 levels'],
  ['a.xml', '', '<xy>', '', '32 levels'],
  ['a.xml', '<article>', '<A/>', '</article>', '200,000 tags'],
  ['a.txt', '', '<A></A>', '', '200,000 tags'],
  ['a.jsonl', '{"text":"a","spans":[', '{},', '{}]}', '200,000 tags'],
  ['a.jsonl', '{"text":"a","spans":[', '1,  ', '1]}', 'spans.0'],
])('refuses one record of %s that is %j and then 12 MB of %j', (name, start, filler, end, cause) => {
  expectRefusal(['check', saved(name, start + filler.repeat(12_000_000 / filler.length) + end)], cause);
});

it('refuses a file over 1 GiB', () => {
  const path = saved('a.jsonl', '');
  truncateSync(path, LIMITS.uploadBytes + 1);
  expectRefusal(['check', path], '1,024 MiB');
});

it('refuses an archive of too many entries, or that unpacks to too much', async () => {
  expectRefusal(['check', saved('a.zip', declaringEntries(LIMITS.archiveEntries + 1))], '500,000 entries');
  const zip = await zipOf({ 'a.txt': 'a', 'b.txt': 'b', 'c.txt': 'c' });
  expectRefusal(
    [
      'check',
      saved(
        'a.zip',
        withDirectory(zip, (entry) => entry.writeUInt32LE(2 ** 30, 24)),
      ),
    ],
    '2,048 MiB',
  );
});

it('refuses a bank of too many rows', () => {
  const path = saved('a.csv', `phrase,term\n${'a,b\n'.repeat(LIMITS.bankRows + 1)}`);
  expectRefusal(['normalize', '--bank', path], '1,000,000 rows', 400);
});

const HEADER = '<row><c t="str"><v>id</v></c><c t="str"><v>text</v></c></row>';
const WORKBOOKS: Record<string, () => Promise<Buffer>> = {
  '128 MiB unpacked': async () => withDirectory(await workbookOf(''), (entry) => entry.writeUInt32LE(2 ** 25, 24)),
  '2,000,000 different texts': () => workbookOf('', { strings: '<si/>'.repeat(4_000_000) }),
  '20,000,000 cells': () => workbookOf(HEADER + '<row><c r="XFD1" t="str"><v> </v></c></row>'.repeat(2000)),
  '16,384 columns': () => workbookOf(`<row>${'<c/>'.repeat(100_000)}</row>`),
  '200,000 characters': () => workbookOf(`<row>${'<c><v>1</v></c>'.repeat(2_000_000)}</row>`),
  '1,073,741,824 characters': () =>
    workbookOf(`<row>${'<c t="s"><v>0</v></c>'.repeat(2000)}</row>`, {
      strings: `<si><t>${'a'.repeat(1_000_000)}</t></si>`,
    }),
  'not a readable Excel workbook': () =>
    workbookOf(HEADER.repeat(20_000), { sheets: Array.from({ length: 1000 }, (_, n) => `${n}`) }),
};

it.each(Object.entries(WORKBOOKS))('refuses a workbook: %s', async (cause, make) => {
  expectRefusal(['check', saved('a.xlsx', await make())], cause);
});
