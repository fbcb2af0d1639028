import type { Messages } from './locale';
import { fixed } from './numbers';

export const normalizeMessages = {
  noTermColumn: (file: string) => ({
    en: `${file} has no column of standard terms that can be recognized. Name one "term", or map the columns.`,
    ja: `${file} に標準病名の列が見つかりません。列名を「標準病名」にするか、列の対応を指定してください。`,
  }),
  noSuchColumn: (file: string, column: number, width: number) => ({
    en: `${file} has ${width} columns, so column ${column} cannot be read.`,
    ja: `${file} の列は ${width} 列までのため、${column} 列目は読み込めません。`,
  }),
  noRows: (file: string) => ({
    en: `${file} has no row that links a phrase to a term. Check the column mapping.`,
    ja: `${file} には、表現と標準病名を対応付けた行がありません。列の対応を確認してください。`,
  }),
  tooManyRows: (file: string, limit: number) => ({
    en: `${file} has more than ${fixed(limit)} rows, the limit for a bank. Split it.`,
    ja: `${file} は辞書の上限（${fixed(limit)} 行）を超えています。ファイルを分割してください。`,
  }),
} satisfies Messages;
