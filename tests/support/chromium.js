import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser named by `SHOKEN_CHROMIUM`, or one on the PATH. Without either, Playwright uses its own. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = folders.flatMap((folder) => ['chromium', 'google-chrome'].map((name) => join(folder, name)));
  return process.env.SHOKEN_CHROMIUM ?? paths.find((path) => existsSync(path));
}
