// Pages and routes over HTTP on the production build, in a large project and in a small one beside it.
import { parseArgs } from 'node:util';
import { db } from '@/lib/server/database/client';
import { withDatabase } from '@/lib/server/database/open';
import { startServer } from '@/tests/support/server';
import { onOwnDatabase } from '../database';
import { percentile, timed, type Benchmark } from '../figure';
import { buildProject } from '../project/build';
import { timeChanges } from '../project/changes';
import { timeSnapshots, timeUpheavals } from '../project/jobs';
import { timePages, timeReads } from '../project/reads';
import { signInTeam, type Time } from '../project/team';

const SMALL = 1000;
const REPEATS = 3;

const readOptions = (args: string[]) =>
  parseArgs({
    args,
    options: {
      size: { type: 'string', default: '100000' },
      /** The URL of an empty database, in which the large project stays for the next run. */
      keep: { type: 'string' },
      /** Restaffs, upgrades and removes the large project too, which takes many minutes. */
      upheavals: { type: 'boolean', default: false },
    },
  }).values;

const measure: Benchmark = async (report, args) => {
  const options = readOptions(args);
  if (await db().user.count({ where: { NOT: { email: { endsWith: '@example.test' } } } }))
    throw new Error('--keep needs a database that nobody uses.');
  const server = await startServer({ DATABASE_URL: process.env.DATABASE_URL }, '--no-worker');
  try {
    for (const size of new Set([Number(options.size), SMALL])) {
      const time: Time = async (name, work, { atMost = 300, once = false } = {}) => {
        const results: Awaited<ReturnType<typeof work>>[] = [];
        const taken: number[] = [];
        while (taken.length < (once ? 1 : REPEATS)) taken.push(await timed(async () => results.push(await work())));
        const target = Number.isFinite(atMost) ? { atMost } : {};
        report({ name: `${size}: ${name}`, value: percentile(taken, 0.5), unit: 'ms', ...target });
        return results.at(-1)!;
      };
      const name = `benchmark of ${size}`;
      const project =
        (await db().project.findUnique({ where: { name } })) ??
        (await time('build the project', () => buildProject(name, size), { atMost: Infinity, once: true })).project;
      const spans = await db().span.count({ where: { projectId: project.id, kind: 'final' } });
      report({ name: `${size}: final spans`, value: spans, atLeast: size === SMALL ? undefined : size * 40 });

      const team = await signInTeam(server.url, project.id, size);
      await timeSnapshots(team.scope, time);
      for (const part of [timePages, timeReads, timeChanges]) await part(team, time);
      if (size === SMALL || options.upheavals) await timeUpheavals(team.scope, time);
    }
  } finally {
    await server.stop();
  }
};

/** `npm run bench -- project [--size DOCUMENTS] [--keep DATABASE_URL] [--upheavals]` */
export const run: Benchmark = (report, args) => {
  const { keep } = readOptions(args);
  if (!keep) return onOwnDatabase(measure)(report, args);
  process.env.DATABASE_URL = keep;
  return withDatabase(async () => measure(report, args));
};
