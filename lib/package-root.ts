import { join } from 'node:path';

/** A path inside the installed package. `bin/shoken.js` names the root; tests and scripts run from it. */
export function packagePath(...parts: string[]): string {
  return join(/* turbopackIgnore: true */ process.env.SHOKEN_ROOT ?? process.cwd(), ...parts);
}
