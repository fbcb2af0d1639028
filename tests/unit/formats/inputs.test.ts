import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import { previewInputs } from '@/lib/formats/preview';
import { saveOutput } from '@/lib/formats/save';
import { bytesSource } from '@/lib/formats/source';
import { writeDocuments } from '@/lib/formats/write';
import { corpus, encoded, read, refusal, scratch, tagged } from './support';
import { withDirectory, zipOf } from './zips';

const FILES = {
  '10.txt': 'c',
  '2.txt': 'b',
  '2.ann': 'T1\tA 0 1\tb',
  'ct/2.txt': 'd',
  '.DS_Store': '\0',
  'scan.png': '\0',
};
const WANTED = { ids: ['2', '10', 'ct/2'], shown: ['<A>b</>', 'c', 'd'], codes: ['skipped-file'] };

it('reads a folder in natural order, and either half of a brat pair', async () => {
  const folder = scratch();
  for (const [path, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  expect(await read([folder])).toMatchObject(WANTED);
  for (const names of [['2.txt'], ['2.ann'], ['2.ann', '2.txt']]) {
    expect((await read(names.map((name) => join(folder, name)))).shown).toEqual(['<A>b</>']);
  }
  expect(await refusal([join(folder, 'none')])).toMatch(/^no-such-file /);
});

it('reads the zip of a folder as the folder', async () => {
  const inside = Object.fromEntries(Object.entries(FILES).map(([path, content]) => [`top/${path}`, content]));
  expect(await read({ 'a.zip': await zipOf({ ...inside, '__MACOSX/top/._2.txt': '\0' }) })).toMatchObject(WANTED);
});

it('reads the names in zips from Japanese Windows and macOS', async () => {
  const zip = withDirectory(await zipOf({ 'xxxxxxxxxx.txt': '咳', ['がん.txt'.normalize('NFD')]: '痰' }), (record) => {
    record.writeUInt16LE(0, 8);
    if (record[46] === 0x78) encoded('ソ表\\所見1', 'SJIS').copy(record, 46);
  });
  expect((await read({ 'a.zip': zip })).ids).toEqual(['がん', 'ソ表/所見1']);
});

it('refuses a zip that is cut, altered, locked or nested', async () => {
  const zip = await zipOf({ 'a.txt': '咳' });
  expect(await refusal({ 'a.zip': zip.subarray(0, -5) })).toMatch(/^bad-archive a.zip: .*damaged/);
  expect(await refusal({ 'a.zip': withDirectory(zip, (r) => r.writeUInt32LE(1, 16)) })).toMatch(
    /^bad-archive a.zip\/a.txt: /,
  );
  expect(await refusal({ 'a.zip': withDirectory(zip, (r) => r.writeUInt16LE(1, 8)) })).toMatch(/password/);
  expect(await refusal({ 'a.zip': await zipOf({ 'b.zip': zip }) })).toMatch(/zip inside a zip/);
});

it('previews formats, encodings, repairs and unknown labels', async () => {
  const inputs = [
    bytesSource('a.csv', encoded('id,本文\n9,胸水はありません', 'SJIS')),
    bytesSource('b.xml', corpus('<T>a</T><T>b</T><F/>')),
  ];
  expect(await previewInputs(inputs, { guideline })).toMatchObject({
    documents: 2,
    complete: true,
    files: [
      { format: 'table', encoding: 'shift_jis', assumed: true, table: { columns: { id: 1, text: 2 } } },
      { format: 'xml' },
    ],
    notices: [{ code: 'assumed-encoding' }, { code: 'empty-span' }, { code: 'unknown-tag', count: 2 }],
    unknownLabels: [{ label: 'T', count: 2 }],
  });
  expect(await previewInputs(inputs, { guideline }, { most: 1 })).toMatchObject({ documents: 1, complete: false });
});

it('saves all or nothing, and never into a folder that is in use', async () => {
  const folder = scratch();
  const target = join(folder, 'a.json');
  await saveOutput(writeDocuments([tagged('咳')], { guideline, format: 'label-studio' }), target);
  const before = readFileSync(target, 'utf8');
  function* failing() {
    yield { id: '1', text: '痰'.repeat(99_999), spans: [] };
    throw new Error('cut');
  }
  await expect(saveOutput(writeDocuments(failing(), { guideline, format: 'jsonl' }), target)).rejects.toThrow('cut');
  await expect(saveOutput(writeDocuments([], { guideline, format: 'brat' }), folder)).rejects.toThrow(
    'new or empty folder',
  );
  expect([readdirSync(folder), readFileSync(target, 'utf8')]).toEqual([['a.config.xml', 'a.json'], before]);
});
