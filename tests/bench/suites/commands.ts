// How soon each command is ready, and how the file commands grow with their input.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { corpus } from '../corpus';
import { onOwnDatabase } from '../database';
import { percentile, type Benchmark } from '../figure';

const GROWTH = 10;
/** Ten times the input may take this many times as long, which leaves room for noise. */
const MOST_GROWTH = 12;

function shoken(words: string[], input?: string) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['bin/shoken.js', ...words], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw new Error(`shoken ${words.join(' ')} failed:\n${stderr}`);
  return { stdout, milliseconds: performance.now() - started };
}

const median = (words: string[]) =>
  percentile(
    Array.from({ length: 3 }, () => shoken(words).milliseconds),
    0.5,
  );

const measure: Benchmark = (report, [size = '1000']) => {
  const commands = shoken(['--help'])
    .stdout.split('Commands:')[1]!
    .match(/(?<=^ {2})(?!help)\w+/gm)!;
  for (const name of commands) {
    // A command's code is all loaded before its options are read.
    report({ name: `load ${name}`, value: median([name, '--help']), unit: 'ms', atMost: 300 });
  }

  const folder = mkdtempSync(join(tmpdir(), 'shoken-commands-'));
  /** Each command's time on an input in proportion to `count`. */
  function timeAll(count: number): Map<string, number> {
    const file = (name: string) => join(folder, `${count}-${name}`);
    const write = (name: string, documents: object[]) =>
      writeFileSync(file(name), documents.map((document) => `${JSON.stringify(document)}\n`).join(''));
    const documents = [...corpus(count)];
    write('all.jsonl', documents);
    write('some.jsonl', documents.slice(0, count / 10));
    const long = { text: '', spans: [] as object[] };
    for (const { text, spans } of documents.slice(0, Math.min(count, 10_000) / 25)) {
      const at = long.text.length;
      long.spans.push(...spans.map((span) => ({ ...span, start: span.start + at, end: span.end + at })));
      long.text += text.replaceAll('\n', ' ');
    }
    write('long.jsonl', [long]);
    const project = ['--project', `${count}`];
    const runs: Record<string, Parameters<typeof shoken>> = {
      'convert to xml': [['convert', file('all.jsonl'), '--to', 'xml', '--out', file('all.xml')]],
      'convert to huggingface': [['convert', file('all.xml'), '--to', 'huggingface', '--out', file('set')]],
      'convert one long line': [['convert', file('long.jsonl'), '--to', 'conll']],
      check: [['check', file('all.xml')]],
      score: [['score', file('all.jsonl'), file('all.xml')]],
      suggest: [['suggest', file('some.jsonl')]],
      'suggest on one long line': [['suggest', file('long.jsonl')]],
      normalize: [['normalize'], documents.map((_, n) => `${n}日前から咳がとまらない\n`).join('')],
      import: [['import', file('all.jsonl'), ...project]],
      export: [['export', ...project, '--to', 'jsonl']],
      backup: [['backup', '--out', file('backup')]],
    };
    return new Map(Object.entries(runs).map(([name, run]) => [name, shoken(...run).milliseconds]));
  }

  try {
    const one = join(folder, 'one.jsonl');
    writeFileSync(one, JSON.stringify([...corpus(1)][0]));
    for (const words of [
      ['check', one],
      ['convert', one, '--to', 'xml'],
      ['score', one, one],
      ['import', one, '--project', 'one'],
      ['export', '--project', 'one', '--to', 'xml'],
      ['user', 'list'],
    ])
      report({ name: `${words[0]}, with next to nothing to do`, value: median(words), unit: 'ms', atMost: 300 });

    const [usual, large] = [timeAll(Number(size)), timeAll(Number(size) * GROWTH)];
    for (const [name, value] of usual) {
      report({ name, value, unit: 'ms' });
      report({
        name: `${name}, on ten times the input`,
        value: large.get(name)! / value,
        unit: 'times',
        atMost: MOST_GROWTH,
      });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
};

/** `npm run bench -- commands [DOCUMENTS]` */
export const run = onOwnDatabase(measure);
