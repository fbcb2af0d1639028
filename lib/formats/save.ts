import {
  appendFileSync,
  createWriteStream,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileMessages as messages } from '@/lib/i18n/formats';
import { fileError } from './notice';
import { extensionOf, withoutExtension } from './source';
import type { Output } from './write';
import { zipped } from './zip';

/**
 * Writes to a file, a new or empty folder, or a zip if `path` ends in `.zip`. Nothing appears there unless all is
 * written. A single file's companions go beside it, and their paths are returned.
 */
export async function saveOutput(output: Output, path: string): Promise<string[]> {
  const target = resolve(path);
  const existing = statSync(target, { throwIfNoEntry: false });
  const zip = extensionOf(target) === 'zip';
  const folder = !zip && !output.main;
  if (existing && (folder ? !existing.isDirectory() || readdirSync(target).length : !existing.isFile())) {
    throw fileError('output-exists', path, undefined, folder ? messages.folderInUse : messages.notAFile);
  }
  mkdirSync(dirname(target), { recursive: true });
  const scratch = mkdtempSync(join(dirname(target), `.${basename(target).slice(0, 40)}-`));
  try {
    if (zip) {
      await pipeline(zipped(output.pieces), createWriteStream(join(scratch, 'zip')));
      renameSync(join(scratch, 'zip'), target);
      return [];
    }
    const folders = new Set<string>();
    for await (const piece of output.pieces) {
      const file = join(scratch, piece.path);
      if (folders.size < folders.add(dirname(file)).size) mkdirSync(dirname(file), { recursive: true });
      appendFileSync(file, piece.content);
    }
    if (!output.main) {
      if (existing) rmdirSync(target);
      renameSync(scratch, target);
      return [];
    }
    renameSync(join(scratch, output.main), target);
    return readdirSync(scratch).map((name) => {
      const beside = `${withoutExtension(path)}.${name}`;
      renameSync(join(scratch, name), beside);
      return beside;
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
