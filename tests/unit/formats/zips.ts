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

/** A workbook from the XML of its parts. Every name in `sheets` stands for the one worksheet. */
export function workbookOf(
  rows: string,
  { strings = '', styles = '', settings = '', after = '', sheets = ['a'] } = {},
) {
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const listed = sheets.map((name) => `<sheet name="${name}" r:id="sheet"/>`).join('');
  const links = [
    link('sheet', 'worksheet', '/xl/sheet.xml'),
    link('s', 'sharedStrings', 's.xml'),
    link('t', 'styles', 't.xml'),
  ];
  return zipOf({
    'xl/workbook.xml': `<workbook><workbookPr ${settings}/><sheets>${listed}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    'xl/s.xml': `<sst>${strings}</sst>`,
    'xl/t.xml': `<styleSheet>${styles}</styleSheet>`,
    'xl/sheet.xml': `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
  });
}

/** A zip whose end record says that it has `count` entries. */
export function declaringEntries(count: number): Buffer {
  const end = Buffer.alloc(98);
  end.write('PK\x06\x06', 0);
  end.writeBigUInt64LE(BigInt(count), 32);
  end.write('PK\x06\x07', 56);
  end.write('PK\x05\x06', 76);
  return end.fill(0xff, 84, 88);
}
