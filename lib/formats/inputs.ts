import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '@/lib/core/limits';
import { fileMessages as messages } from '@/lib/i18n/formats';
import { fileError } from './notice';
import { extensionOf, fileSource, withoutExtension, type Source } from './source';
import { zipEntries } from './unzip';

/** A folder that is not on disk. Each `path` is below it. */
export interface Folder {
  name: string;
  entries: (Source & { path: string })[];
}

/** The path of a file, folder or zip, or bytes with a name. */
export type Input = string | Source | Folder;

export interface InputFile {
  source: Source;
  /** The file's name without its extension, and with its folders below the folder or zip that was given. */
  stem: string;
  /** Whether it was found in a folder or zip, and not named by the user. */
  found: boolean;
  /** The `.ann` beside a `.txt`. */
  standoff?: Source;
}

interface Listed {
  /** Tells a `.txt` and its `.ann` from all others. */
  key: string;
  path: string;
  found: boolean;
  source: Source | string;
}

/** What operating systems, Office and brat leave beside the documents. */
const CLUTTER =
  /(?:^|\/)(?:\.(?!\.?\/)|__MACOSX\/|~\$|(?:thumbs\.db|desktop\.ini|(?:annotation|visual|tools|kb_shortcuts)\.conf)$)/i;
const naturally = new Intl.Collator('en', { numeric: true }).compare;
const baseName = (path: string) => path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
const opened = ({ source }: Listed) => (typeof source === 'string' ? fileSource(source) : source);

function listFolder(root: string, below = '', listed: Listed[] = []): Listed[] {
  for (const entry of readdirSync(join(root, below), { withFileTypes: true })) {
    const path = below + entry.name;
    if (CLUTTER.test(entry.isDirectory() ? `${path}/` : path)) continue;
    const source = join(root, path);
    if (entry.isDirectory()) listFolder(root, `${path}/`, listed);
    else if (entry.isFile() || statSync(source, { throwIfNoEntry: false })?.isFile()) {
      listed.push({ key: source, path: path.normalize('NFC'), found: true, source });
    }
  }
  return listed;
}

async function listZip(zip: Source): Promise<Listed[]> {
  const entries = (await zipEntries(zip)).filter(({ path }) => !CLUTTER.test(path));
  // Zipping a folder puts its name before every path. Ids are the same with or without it.
  const top = /^[^/]*\//.exec(entries[0]?.path ?? '')?.[0] ?? '';
  const cut = entries.every(({ path }) => path.startsWith(top)) ? top.length : 0;
  return entries.map((source) => ({ key: source.path, path: source.path.slice(cut), found: true, source }));
}

const listEntries = ({ entries }: Folder): Listed[] =>
  entries
    .filter(({ path }) => !CLUTTER.test(path))
    .map((source) => ({ key: source.name, path: source.path.normalize('NFC'), found: true, source }));

const sorted = (listed: Listed[]) => listed.sort((a, b) => naturally(a.path, b.path));

async function* filesOf(listed: Listed[], inZip: boolean): AsyncGenerator<InputFile> {
  const withExtension = (wanted: string) => listed.filter(({ path }) => extensionOf(path) === wanted);
  const standoffs = new Map(withExtension('ann').map((item) => [withoutExtension(item.key), item]));
  const texts = new Set(standoffs.size ? withExtension('txt').map(({ key }) => withoutExtension(key)) : []);
  for (const item of listed) {
    const extension = extensionOf(item.path);
    if (extension === 'ann' && texts.has(withoutExtension(item.key))) continue;
    const source = opened(item);
    if (source.size > LIMITS.uploadBytes) {
      throw fileError('too-large', source.name, undefined, messages.fileTooLarge(LIMITS.uploadBytes / 2 ** 20));
    }
    if (extension === 'ann') throw fileError('missing-text', source.name, undefined, messages.noTextFile);
    if (extension === 'zip') {
      if (inZip) throw fileError('bad-archive', source.name, undefined, messages.nestedArchive);
      yield* filesOf(sorted(await listZip(source)), true);
      continue;
    }
    const standoff = extension === 'txt' ? standoffs.get(withoutExtension(item.key)) : undefined;
    yield { source, stem: withoutExtension(item.path), found: item.found, standoff: standoff && opened(standoff) };
  }
}

/** Every file of the inputs, in their order, and in natural order inside a folder or zip. */
export function inputFiles(inputs: readonly Input[]): AsyncGenerator<InputFile> {
  const named = new Set(inputs);
  const listed = inputs.flatMap((input): Listed[] => {
    const one = (source: string | Source) => {
      const key = typeof source === 'string' ? source : source.name;
      return { key, path: baseName(key).normalize('NFC'), found: false, source };
    };
    if (typeof input !== 'string') return 'entries' in input ? sorted(listEntries(input)) : [one(input)];
    if (!existsSync(input)) throw fileError('no-such-file', input, undefined, messages.noSuchFile);
    if (statSync(input).isDirectory()) return sorted(listFolder(input));
    const other = { txt: 'ann', ann: 'txt' }[extensionOf(input)];
    const partner = `${withoutExtension(input)}.${other}`;
    return other && !named.has(partner) && existsSync(partner) ? [one(input), one(partner)] : [one(input)];
  });
  return filesOf(listed, false);
}
