import { once } from 'node:events';

/** Writes to standard output, and waits while its reader is behind. */
export async function print(content: string): Promise<void> {
  if (!process.stdout.write(content)) await once(process.stdout, 'drain');
}
