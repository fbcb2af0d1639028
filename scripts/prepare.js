// Generates the Prisma client, and bundles the command line, the API, the worker and their threads into dist/.
import { build } from 'esbuild';
import { routeFolders } from './route-folders.js';
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';

if (!process.argv.includes('--bundle-only')) {
  execFileSync(process.execPath, ['node_modules/prisma/build/index.js', 'generate'], {
    stdio: ['ignore', 'ignore', 'inherit'],
    // Generating needs no schema engine. Naming any program stops Prisma from downloading one.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
  });
}

// Libraries are bundled too, since Node takes longer to find their many files than to run them. These are not: Next shares
// pg's pool and Prisma's query compiler with `serve`, and the others are native, optional, or loaded only on demand.
const EXTERNAL = [
  'pg',
  '@node-rs/argon2',
  '@huggingface/tokenizers',
  'onnxruntime-web',
  '@prisma/*',
  'undici',
  'write-excel-file',
];

const threads = readdirSync('lib/threads');
await build({
  entryPoints: [
    { in: 'lib/cli/main.ts', out: 'cli' },
    ...threads.map((file) => ({ in: `lib/threads/${file}`, out: `threads/${file.replace(/\.ts$/, '')}` })),
  ],
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  external: EXTERNAL,
  // The CommonJS libraries among them require Node's own modules.
  banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  platform: 'node',
  format: 'esm',
  target: 'node20',
  charset: 'utf8',
  // Less to parse. Names stay, for the stack frames in the log.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
});
writeFileSync('dist/routes.json', JSON.stringify(routeFolders()));
