// What `npm start` and `npm test` do first in a checkout. Each step is skipped while its result is fresh.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Runs a script with this Node, and exits if it fails.
 * @param {string[]} words
 */
export function node(...words) {
  const { status } = spawnSync(process.execPath, words, {
    stdio: 'inherit',
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => lastChange(join(path, name))));
}

export function install() {
  if (lastChange('node_modules/.package-lock.json') >= lastChange('package-lock.json')) return;
  node(process.env.npm_execpath ?? 'npm', 'ci', '--include=dev', '--ignore-scripts');
}

export function build() {
  const sources = ['app', 'components', 'guidelines', 'lib', 'prisma', 'next.config.js', 'package-lock.json'];
  const built = Math.min(lastChange('.next/BUILD_ID'), lastChange('dist/cli.js'));
  if (sources.some((source) => lastChange(source) > built)) node('scripts/build.js');
}
