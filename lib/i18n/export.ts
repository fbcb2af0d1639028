import type { Messages } from './locale';

export const exportErrors = {
  noProject: (name: string) => ({
    ja: `プロジェクト「${name}」はありません。`,
    en: `There is no project named "${name}".`,
  }),
  noMember: (email: string) => ({
    ja: `メールアドレスが ${email} のメンバーは、このプロジェクトにいません。`,
    en: `The project has no member with the address ${email}.`,
  }),
} satisfies Messages;

/** Why a document is not in an export. Each reads well with a count after it. */
export const leftOutMessages = {
  unfinished: { ja: '未完了', en: 'unfinished' },
  flagged: { ja: '個人情報の報告あり', en: 'flagged for personal data' },
  gold: { ja: '正解付き', en: 'gold' },
  practice: { ja: '練習用', en: 'practice' },
} satisfies Messages;
