import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import { LIMITS } from '@/lib/core/limits';
import { typedText } from '@/lib/core/span-schema';
import type { Input } from '@/lib/formats/inputs';
import { readBytes, type Source } from '@/lib/formats/source';
import { importNotices as messages } from '@/lib/i18n/import';

/** The name of an upload that holds several files: a line of JSON that lists them, and then their bytes. */
export const BUNDLE = '';

const LIST_BYTES = 2 ** 26;
const listSchema = z.array(z.tuple([typedText(1000).min(1), z.int().min(0)])).max(LIMITS.archiveEntries);

async function readList(upload: Source) {
  let length = 0;
  for await (const chunk of upload.open(0, Math.min(upload.size, LIST_BYTES))) {
    const end = chunk.indexOf(10);
    length += end < 0 ? chunk.length : end + 1;
    if (end >= 0) break;
  }
  const line = (await readBytes(upload, 0, length)).toString();
  try {
    const list = listSchema.parse(JSON.parse(line));
    if (list.reduce((sum, [, size]) => sum + size, length) === upload.size) return { list, length };
  } catch {
    // Any fault gets the one answer below.
  }
  throw new ShokenError('bad-upload', messages.badBundle);
}

/** What an upload holds. A path with a slash is a file in the folder that its first part names. */
export async function inputsOf(upload: Source): Promise<Input[]> {
  if (upload.name !== BUNDLE) return [upload];
  const { list, length } = await readList(upload);
  const inputs: Input[] = [];
  const folders = new Map<string, (Source & { path: string })[]>();
  let next = length;
  for (const [name, size] of list) {
    const offset = next;
    next += size;
    const open: Source['open'] = (start = 0, end = size) => upload.open(offset + start, offset + Math.min(end, size));
    const folder = name.slice(0, name.indexOf('/') + 1);
    if (!folder) inputs.push({ name, size, open });
    else {
      const entries = folders.get(folder) ?? [];
      if (!entries.length) inputs.push({ name: folder, entries });
      folders.set(folder, entries);
      entries.push({ name, size, open, path: name.slice(folder.length) });
    }
  }
  return inputs;
}
