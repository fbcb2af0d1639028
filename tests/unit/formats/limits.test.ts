import { expect, it } from 'vitest';
import { LIMITS } from '@/lib/core/limits';
import { bytesSource, type Source } from '@/lib/formats/source';
import { zipEntries } from '@/lib/formats/unzip';
import { corpus, read, refusal } from './support';
import { withDirectory, zipOf } from './zips';

/** A file at the upload limit that counts how much of it is read. */
function endless(name: string, start: string, filler: string): Source & { given: number } {
  const block = Buffer.from(filler.repeat(2 ** 16 / filler.length));
  return {
    name,
    size: LIMITS.uploadBytes,
    given: 0,
    *open(_, end = LIMITS.uploadBytes) {
      yield Buffer.from(start).subarray(0, end);
      for (let at = start.length; at < end; at += block.length, this.given += block.length) yield block;
    },
  };
}

it.each([
  ['a.txt', ''],
  ['a.xml', '<root><article>'],
  ['a.jsonl', '{"text":"'],
  ['a.json', '[{"data":{"text":"'],
  ['a.csv', 'id,text\n1,"'],
])('stops early in an endless document of %s', async (name, start) => {
  const source = endless(name, start, 'a');
  expect(await refusal([source])).toMatch(/^too-large .*200,000 characters/);
  expect(source.given).toBeLessThan(2 ** 26);
});

it('stops early in a row of endless cells', async () => {
  const source = endless('a.csv', 'id,text\n1', ',');
  expect(await refusal([source])).toMatch(/^too-large /);
  expect(source.given).toBeLessThan(2 ** 26);
});

it('counts a document in characters, after CRLF has become LF', async () => {
  expect((await read({ 'a.txt': '𠮷\r\n'.repeat(100_000) })).ids).toEqual(['a']);
  expect(await refusal({ 'a.txt': 'a'.repeat(200_001) })).toMatch(/^too-large a.txt:1: .*200,000/);
});

it('refuses a file over 1 GiB unread', async () => {
  const source = { ...endless('a.txt', '', 'a'), size: LIMITS.uploadBytes + 1 };
  expect([await refusal([source]), source.given]).toEqual([expect.stringContaining('1,024 MiB'), 0]);
});

it('refuses XML deeper than 32 levels, and metadata likewise', async () => {
  const nested = (depth: number) => ({ 'a.xml': corpus(`${'<A>'.repeat(depth)}肺${'</A>'.repeat(depth)}`) });
  expect((await read(nested(29))).shown).toEqual(['<A>肺</>']);
  expect(await refusal(nested(30))).toMatch(/^too-large a.xml:4: .*32 levels/);
  expect(await refusal([endless('a.xml', '', '<xy>')])).toMatch(/^too-large .*32 levels/);
  expect(await refusal([endless('a.xml', '<article>', '<xy>')])).toMatch(/^too-large /);
  expect(await refusal({ 'a.jsonl': `{"text":"a","x":${'['.repeat(50_000)}${']'.repeat(50_000)}}` })).toMatch(
    /32 levels/,
  );
});

it('refuses an archive by what it declares, and one that holds more than it declares', async () => {
  const zip = await zipOf({ 'a.txt': 'a'.repeat(2 ** 20), 'b.txt': 'b', 'c.txt': 'c' });
  const sized = (size: number) => ({ 'a.zip': withDirectory(zip, (record) => record.writeUInt32LE(size, 24)) });
  expect(await refusal(sized(2 ** 30))).toMatch(/^too-large a.zip: .*2,048 MiB/);
  expect(await refusal(sized(10))).toMatch(/^bad-archive a.zip\/a.txt/);
  expect(await refusal(sized(100_000))).toMatch(/^bad-archive a.zip\/a.txt/);
});

it('reads an archive of more entries than a plain zip can count', async () => {
  const many = await zipOf(Object.fromEntries(Array.from({ length: 65_536 }, (_, n) => [`.${n}`, ''])));
  expect(await zipEntries(bytesSource('a.zip', many))).toHaveLength(65_536);
});

it('holds a correction to its limit however its name is spelled', async () => {
  expect(await refusal({ 'a.xml': corpus('<A Correction="&#0;">肺</A>') })).toMatch(/^bad-field a.xml:4: /);
});
