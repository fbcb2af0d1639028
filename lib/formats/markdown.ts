// What the dataset cards are written with.
import { lossMessages } from '@/lib/i18n/formats-export';
import type { Loss } from './catalog';
import type { WriteSummary } from './writer';

/** Text on one line, with nothing that Markdown would act on. An underscore within a word is no emphasis. */
export const plain = (text: string | number): string =>
  `${text}`.replace(/\s+/g, ' ').replace(/[\\`*[\]<>&|]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');

export const paragraphs = (...parts: (string | false | 0 | undefined)[]): string => parts.filter(Boolean).join('\n\n');

export const table = (header: string[], rows: (string | number)[][]): string =>
  [header, header.map(() => '---'), ...rows.map((row) => row.map(plain))]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');

export const describeLosses = ({ lost }: WriteSummary): string[] =>
  Object.entries(lost).map(([loss, count]) => `${lossMessages[loss as Loss].en} (${count})`);
