import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import { saveOutput } from '@/lib/formats/save';
import { writeDocuments } from '@/lib/formats/write';
import { db } from '@/lib/server/database/client';
import { corpus } from '../corpus';
import { onOwnDatabase } from '../database';
import { timed } from '../figure';

/** Has the command print its peak memory, in kB, as its last line. */
const PEAK = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

/** `npm run bench -- transfer [DOCUMENTS [FORMAT...]]`, after `npm run build`. Times include starting each command. */
export const run = onOwnDatabase(async (report, [count = '10000', ...named]) => {
  const documents = Number(count);
  const folder = mkdtempSync(join(tmpdir(), 'shoken-transfer-'));
  async function measure(name: string, words: string[], atLeast?: number) {
    let printed = '';
    const milliseconds = await timed(() => {
      const args = ['--import', PEAK, 'bin/shoken.js', ...words];
      printed = execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' });
    });
    report({ name, value: (1000 * documents) / milliseconds, unit: 'documents/s', atLeast });
    const peak = Number(printed.trim().split('\n').at(-1)) / 1024;
    report({ name: `${name}: peak memory`, value: peak, unit: 'MB', atMost: 400 });
  }
  try {
    for (const format of (['jsonl', 'xml'] as const).filter((name) => !named.length || named.includes(name))) {
      const [source, copy] = [join(folder, `source.${format}`), join(folder, `copy.${format}`)];
      await saveOutput(writeDocuments(corpus(documents), { guideline, format, name: format }), source);
      const what = `${count} documents of 40 spans, ${format}`;
      await measure(`import ${what}`, ['import', source, '--project', format], 2000);
      // A checkpoint that the import left due would be charged to the export.
      await db().$executeRaw`CHECKPOINT`;
      await measure(`export ${what}`, ['export', '--project', format, '--to', format, '--out', copy], 5000);
      if (statSync(copy).size !== statSync(source).size)
        throw new Error(`the ${format} export differs from its source`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});
