import type { Messages } from './locale';

export const ownWorkMessages = {
  title: { ja: '自分の作業', en: 'My work' },
  hint: {
    ja: 'レビューされる前なら、提出済みの文書も再開して直せます。',
    en: 'You can reopen a submitted document until it has been reviewed.',
  },
  begin: { ja: '作業を始める', en: 'Start annotating' },
  start: { ja: '作業を続ける', en: 'Go on annotating' },
  spans: { ja: 'タグ数', en: 'Spans' },
  time: { ja: '作業時間（分）', en: 'Minutes' },
  updated: { ja: '最終更新', en: 'Last change' },
  feedback: { ja: 'フィードバックあり', en: 'Has feedback' },
  hidden: { ja: '個人情報の確認中', en: 'Hidden for a privacy check' },
  empty: { ja: 'まだ作業した文書はありません', en: 'Nothing here yet' },
  emptyBody: {
    ja: '開いた文書がここに並びます。初めての方は、練習で操作とルールを覚えられます。',
    en: 'The documents that you open are listed here. If you are new, the practice course teaches the keys and the rules.',
  },
  cannotSkip: {
    ja: 'スキップできるのは、作業中の文書だけです（練習問題を除く）。',
    en: 'Only work in progress can be skipped, and no practice document.',
  },
  cannotReopen: {
    ja: 'この作業はレビュー済みか採点済みのため、再開できません。直したいときはリーダーに差し戻しを依頼してください。',
    en: 'This work has been reviewed or marked, so it cannot be reopened. Ask a lead to return it.',
  },
  cannotFlag: {
    ja: '練習問題は架空の文書なので、報告は不要です。',
    en: 'Practice documents are fictional, and cannot be flagged.',
  },
} satisfies Messages;
