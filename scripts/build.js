import { rmSync } from 'node:fs';
import { node } from './steps.js';

rmSync('dist', { recursive: true, force: true });
node('scripts/prepare.js');
// A Turbopack build does not survive being packed.
node('node_modules/next/dist/bin/next', 'build', '--webpack');
