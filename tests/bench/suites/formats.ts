import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import { READ_FORMATS, WRITE_FORMATS, type WriteFormat } from '@/lib/formats/catalog';
import { readDocuments } from '@/lib/formats/read';
import { writeDocuments } from '@/lib/formats/write';
import { corpus } from '../corpus';
import { timed, type Benchmark } from '../figure';

/** One step, in a process of its own so that its peak memory is its own. */
async function step([action, format, count, file]: string[]): Promise<void> {
  const milliseconds = await timed(async () => {
    let seen = 0;
    if (action === 'write') {
      const output = writeDocuments(corpus(Number(count)), { guideline, format: format as WriteFormat });
      for await (const bytes of output.bytes()) writeFileSync(file!, bytes, { flag: 'a' });
      seen = output.summary.spans;
    } else for await (const { document } of readDocuments([file!], { guideline })) seen += document.spans.length;
    if (seen !== 40 * Number(count)) throw new Error(`${action} ${format} saw ${seen} spans`);
  });
  console.log(JSON.stringify([milliseconds, process.resourceUsage().maxRSS / 1024]));
  process.exit(0);
}

/** `npm run bench -- formats [DOCUMENTS [FORMAT...]]` */
export const run: Benchmark = async (report, options) => {
  if (options[0] === '--step') return step(options.slice(1));
  const [count = '10000', ...named] = options;
  const folder = mkdtempSync(join(tmpdir(), 'shoken-formats-'));
  const main = fileURLToPath(new URL('../main.ts', import.meta.url));
  try {
    for (const format of WRITE_FORMATS.filter((name) => named.length === 0 || named.includes(name))) {
      const file = join(folder, writeDocuments([], { guideline, format }).fileName);
      for (const action of READ_FORMATS.some((name) => name === format) ? ['write', 'read'] : ['write']) {
        const args = [...process.execArgv, main, 'formats', '--step', action, format, count, file];
        const printed = execFileSync(process.execPath, args, { encoding: 'utf8' }).trim().split('\n').at(-1)!;
        const [milliseconds, megabytes] = JSON.parse(printed) as [number, number];
        const name = `${action} ${count} documents of 40 spans, ${format}`;
        const atLeast = action === 'write' ? 5000 : 2000;
        report({ name, value: (1000 * Number(count)) / milliseconds, unit: 'documents/s', atLeast });
        report({ name: `${name}: peak memory`, value: megabytes, unit: 'MB', atMost: 400 });
      }
      rmSync(file);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
};
