import type { Messages } from './locale';

export const historyMessages = {
  title: { ja: '履歴', en: 'History' },
  hint: {
    ja: '以前の状態に戻す操作も新しい版として残るため、何も失われません。',
    en: 'Restoring adds a new revision, so nothing is lost.',
  },
  revision: { ja: '版', en: 'Revision' },
  time: { ja: '日時', en: 'Time' },
  by: { ja: '変更者', en: 'By' },
  automatic: { ja: '自動', en: 'Automatic' },
  removed: { ja: '変更前', en: 'Removed' },
  added: { ja: '変更後', en: 'Added' },
  more: (count: number) => ({ ja: `ほか ${count} 件`, en: `and ${count} more` }),
  start: { ja: '最初の状態', en: 'As it began' },
  current: { ja: '現在', en: 'Current' },
  restore: { ja: 'この版に戻す', en: 'Restore' },
} satisfies Messages;
