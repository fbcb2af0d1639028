import type { Messages } from './locale';

export const manualMessages = {
  contents: { ja: '目次', en: 'Contents' },
  right: { ja: '正', en: 'Right' },
  wrong: { ja: '誤', en: 'Wrong' },
  tags: { ja: 'タグ一覧', en: 'Tags at a glance' },
  open: { ja: 'ガイドラインで詳しく見る（新しいタブ）', en: 'Read more in the guideline (new tab)' },
  version: (version: string) => ({ ja: `バージョン ${version}`, en: `Version ${version}` }),
  noSection: {
    ja: 'このタグの説明はガイドラインにありません。',
    en: 'The guideline says nothing more about this tag.',
  },
  empty: {
    ja: 'このガイドラインにはマニュアルがありません。プロジェクトのリーダーが、マニュアルを含むガイドラインファイルをアップロードすると表示されます。',
    en: 'This guideline has no manual. A project lead can upload a guideline file that includes one.',
  },
} satisfies Messages;
