import type { Messages } from './locale';

export const backupMessages = {
  damaged: (path: string) => ({
    ja: `${path} は Shoken のバックアップではないか、壊れています。何も変更していません。`,
    en: `${path} is not a Shoken backup, or it is damaged. Nothing was changed.`,
  }),
  notEmpty: {
    ja: 'このインストールにはデータがあります。置き換える場合は --force を付けてください。',
    en: 'This installation holds data. Add --force to replace it.',
  },
  automatic: {
    ja: '毎日と、データベースの移行の前に、自動でバックアップします。別のディスクにもコピーしてください。',
    en: 'A backup is made every day, and before each migration. Copy them to another disk too.',
  },
  notAutomatic: {
    ja: '自動バックアップは無効です。PostgreSQL サーバーを使う場合は、SHOKEN_BACKUPS に保存先のフォルダーを指定すると有効になります。',
    en: 'Automatic backups are off. With a PostgreSQL server, name a folder in SHOKEN_BACKUPS to switch them on.',
  },
  restoreHint: {
    ja: '復元するには、サーバーで次のコマンドを実行します。',
    en: 'To restore one, run this on the server:',
  },
  now: { ja: '今すぐバックアップ', en: 'Back up now' },
  none: { ja: 'バックアップはまだありません', en: 'There is no backup yet' },
  file: { ja: 'ファイル', en: 'File' },
  made: { ja: '作成日時', en: 'Made' },
  kind: { ja: '種類', en: 'Kind' },
  size: { ja: 'サイズ', en: 'Size' },
  kinds: {
    daily: { ja: '毎日', en: 'Daily' },
    migration: { ja: '移行前', en: 'Before a migration' },
    manual: { ja: '手動', en: 'By hand' },
    command: { ja: 'コマンド', en: 'By command' },
  },
} satisfies Messages;
