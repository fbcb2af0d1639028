#!/usr/bin/env node
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

process.env.SHOKEN_ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
await import('../dist/cli.js');
