import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Benchmark, Figure } from './figure';

const names = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));
const [name = '', ...options] = process.argv.slice(2);
if (!names.includes(name)) {
  console.error(`Usage: npm run bench -- NAME [OPTION...]\nNAME is one of: ${names.join(', ')}`);
  process.exit(2);
}

const short: string[] = [];
let count = 0;
function report({ name, value, unit = '', atMost, atLeast }: Figure): void {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const target = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
  const shown = `${Number(value.toPrecision(4))} ${unit}`;
  console.log(`${name.padEnd(72)} ${shown.padEnd(20)} ${target}${met ? '' : '  SHORT'}`);
  count++;
  if (!met) short.push(name);
}

console.log(`Node ${process.version}, ${cpus().length} cores`);
const { run } = (await import(`./suites/${name}.ts`)) as { run: Benchmark };
await run(report, options);
console.log(`${name}: ${count} figures, ${short.length ? `${short.length} short: ${short.join('; ')}` : 'none short'}`);
process.exit(short.length ? 1 : 0);
