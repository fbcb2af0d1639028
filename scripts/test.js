import { findChromium } from '../tests/support/chromium.js';
import { build, install, node } from './steps.js';

install();
build();
node('node_modules/vitest/vitest.mjs', 'run', '--project', 'unit', '--project', 'service');
if (!findChromium()) node('node_modules/@playwright/test/cli.js', 'install', 'chromium');
node('node_modules/@playwright/test/cli.js', 'test');
