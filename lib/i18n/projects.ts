import type { Messages } from './locale';

export const projectMessages = {
  newProject: { ja: '新しいプロジェクト', en: 'New project' },
  name: { ja: 'プロジェクト名', en: 'Project name' },
  create: { ja: '作成', en: 'Create' },
  createHint: {
    ja: '肺疾患のガイドラインで始まります。別のガイドラインには、設定から切り替えられます。',
    en: 'It starts with the lung-disease guideline. You can load another in its settings.',
  },
  demo: { ja: 'デモで試す', en: 'Try the demo' },
  demoHint: {
    ja: '肺癌と特発性肺線維症の読影レポートと診療録が入っています。すべて言語モデルが書いた架空の文書です。',
    en: 'Radiology reports and notes on lung cancer and IPF. All are fictional and model-written.',
  },
  createDemo: { ja: 'デモプロジェクトを作成', en: 'Create the demo project' },
  demoName: { ja: 'デモ（言語モデルが作成）', en: 'Demo (model-written)' },
  none: { ja: '参加しているプロジェクトはありません', en: 'You are in no project yet' },
  noneHint: { ja: 'リーダーに招待リンクを発行してもらってください。', en: 'Ask a lead for an invitation link.' },
} satisfies Messages;
