import type { Messages } from './locale';

export const pendingErrors = {
  notWaiting: {
    ja: 'この箇所は回答を待っていません。すでに回答されたか、変更されたか、担当外です。',
    en: 'This occurrence awaits no ruling from you. It has been settled or changed, or was not passed to you.',
  },
  notAnExpert: {
    ja: 'そのユーザーは、このプロジェクトの専門家ではありません。',
    en: 'That user is not an expert in this project.',
  },
} satisfies Messages;
