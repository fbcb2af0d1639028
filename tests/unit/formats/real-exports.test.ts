import { expect, it } from 'vitest';
import { download, read, tagged, write } from './support';

const fixture = (name: string) => read([`tests/fixtures/${name}`]);
const { documents } = await fixture('source.jsonl');

it("reads Label Studio's own export as what it was given", async () => {
  expect(await fixture('label-studio-1.23.2.json')).toMatchObject({ documents, codes: [] });
});

it("reads doccano's own export as what it was given", async () => {
  expect(await fixture('doccano-1.8.4.zip')).toEqual(await read(await download(documents, { format: 'doccano' })));
});

it('gives every doccano row the same fields, or its import fails', async () => {
  const { main } = await write([documents[0]!, tagged('咳')], { format: 'doccano' });
  const [full, bare] = main
    .trim()
    .split('\n')
    .map((line) => Object.keys(JSON.parse(line) as object));
  expect(bare).toEqual(full);
});
