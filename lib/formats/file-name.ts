import { createHash } from 'node:crypto';

const UNSAFE = /[\p{Cc}<>:"/\\|?*%]|^[.~ _]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))./giu;
const LONGEST_BYTES = 200;

/** `name` as every file system allows it. `nameOfFile` gives it back, unless it was too long. */
export function safeFileName(name: string): string {
  const safe = name.replace(UNSAFE, (found) => Buffer.from(found).toString('hex').toUpperCase().replace(/../g, '%$&'));
  if (Buffer.byteLength(safe) <= LONGEST_BYTES) return safe;
  return `${[...safe].slice(0, 40).join('')}-${createHash('sha256').update(name).digest('hex').slice(0, 12)}`;
}

export function nameOfFile(safe: string): string {
  return safe.replace(/(?:%[0-9A-F]{2})+/g, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
}
