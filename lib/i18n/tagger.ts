import type { Messages } from './locale';

export const scoreMessages = {
  repeatedId: (path: string, id: string) => ({
    ja: `${path}: ID「${id}」の文書が複数あるため、対応付けできません。`,
    en: `${path}: several documents have the id "${id}", so they cannot be paired.`,
  }),
  differentText: (id: string) => ({
    ja: `文書「${id}」の本文が 2 つのファイルで異なるため、位置を比較できません。`,
    en: `The text of document "${id}" differs between the two files, so offsets cannot be compared.`,
  }),
  nothingShared: {
    ja: '2 つのファイルに共通する文書 ID がありません。',
    en: 'The two files have no document id in common.',
  },
} satisfies Messages;
