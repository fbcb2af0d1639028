import type { Messages } from './locale';

export const deletionMessages = {
  deleteProject: { ja: 'プロジェクトの削除', en: 'Delete this project' },
  deleteHint: {
    ja: '全員がすぐに使えなくなります。30 日間はプロジェクトの一覧から元に戻せます。その後、完全に削除されます。',
    en: 'Everyone loses access at once. For 30 days you can bring it back from the list of projects. Then it is removed for good.',
  },
  typeName: (name: string) => ({ ja: `確認のため「${name}」と入力`, en: `Type "${name}" to confirm` }),
  wrongName: { ja: 'プロジェクト名が一致しません。', en: "That is not the project's name." },
  deleted: { ja: '削除済みのプロジェクト', en: 'Deleted projects' },
  until: { ja: '元に戻せる期限', en: 'Can be restored until' },
  restore: { ja: '元に戻す', en: 'Restore' },
} satisfies Messages;
