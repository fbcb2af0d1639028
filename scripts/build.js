import { rmSync } from 'node:fs';
import { node } from './steps.js';

rmSync('dist', { recursive: true, force: true });
node('scripts/prepare.js');
node('node_modules/tsx/dist/cli.mjs', 'scripts/write-openapi.ts');
// A Turbopack build does not survive being packed.
node('node_modules/next/dist/bin/next', 'build', '--webpack');
