import { ShokenError } from '@/lib/core/errors';
import type { Localized } from '@/lib/i18n/locale';

/** Lines and columns count from 1. */
export interface Position {
  file: string;
  line: number;
  column: number;
}

/** Something that reading changed, left out or assumed. A message may quote labels and ids, but never the text. */
export interface Notice {
  /** A rule's name, or another stable name such as `empty-span`, `relation` or `assumed-encoding`. */
  code: string;
  kind: 'repaired' | 'left-out' | 'warning';
  message: Localized;
  position: Position;
  /** The file's label, where the `labels` option can map it. */
  label?: string;
}

export const describePosition = ({ file, line, column }: Position): string => `${file}:${line}:${column}`;

/** Refuses a file by name, line and cause. `details` holds the three apart, with whatever a screen needs to ask. */
export function fileError(code: string, file: string, line: number | undefined, cause: Localized, ask = {}) {
  const place = line ? `${file}:${line}` : file;
  const localized = { en: `${place}: ${cause.en}`, ja: `${place}: ${cause.ja}` };
  return new ShokenError(code, localized, code === 'too-large' ? 413 : 400, { file, line, ...ask });
}

/** A name from a file, short enough for a message. */
export const clip = (name: string): string =>
  (name.length > 60 ? `${name.slice(0, 60)}…` : name).replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd');
