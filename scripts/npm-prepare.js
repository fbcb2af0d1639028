// npm runs this after an install in a checkout, before it packs, and in its own clone when it installs from a git URL.
// A package needs the whole build, because Next cannot build under node_modules.
import { relative } from 'node:path';
import { build, node } from './steps.js';

const { npm_command: command, INIT_CWD: calledFrom = '.' } = process.env;
const forAnotherProject = relative('.', calledFrom).startsWith('..');

if (command === 'pack' || command === 'publish' || forAnotherProject) build();
else node('scripts/prepare.js');
