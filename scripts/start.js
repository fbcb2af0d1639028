import { build, install } from './steps.js';

install();
build();
process.argv.splice(2, 0, 'serve');
await import(new URL('../bin/shoken.js', import.meta.url).href);
