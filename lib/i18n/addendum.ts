import type { Messages } from './locale';

export const addendumMessages = {
  title: { ja: 'このプロジェクトの追加ルール', en: "This project's addendum" },
  hint: {
    ja: '保留への回答と、リーダーが定めたルールです。同じ語句に出会うと、エディターにも表示されます。',
    en: "Rulings on Pending terms, and the leads' own rules. The editor shows each one to whoever meets its words again.",
  },
  inDocument: { ja: '回答済みの語句', en: 'Already ruled on' },
  apply: { ja: '適用', en: 'Apply' },
  outcomes: {
    remove: { ja: '対象外', en: 'Not an entity' },
    keep: { ja: '保留のまま', en: 'Leave as Pending' },
  },
  empty: { ja: '追加ルールはまだありません。', en: 'The addendum is empty so far.' },
  noMatch: { ja: '一致する項目はありません。', en: 'Nothing matches.' },
  search: { ja: '語句やコメントを検索', en: 'Search words and notes' },
  words: { ja: '語句', en: 'Words' },
  ruling: { ja: '回答', en: 'Ruling' },
  date: { ja: '日付', en: 'Date' },
  general: { ja: '全般', en: 'General' },
  own: { ja: 'リーダーのルール', en: "Lead's rule" },
  hidden: { ja: '非公開', en: 'Hidden' },
  hide: { ja: '非公開にする', en: 'Hide' },
  show: { ja: '公開する', en: 'Show' },
  reword: { ja: '編集', en: 'Edit' },
  note: { ja: 'コメント', en: 'Note' },
  settled: (count: number) => ({ ja: `${count} 件に適用`, en: `${count} settled` }),
  undoConfirm: {
    ja: 'この回答を取り消して、対象の箇所を回答待ちに戻します。質問票から一緒に取り込んだ回答も取り消されます。',
    en: 'Undo this ruling and put its occurrences back in the queue? Answers imported from the same sheet are undone with it.',
  },
  deleteConfirm: { ja: 'このルールを削除しますか？', en: 'Delete this rule?' },
  addTitle: { ja: 'ルールを追加', en: 'Add a rule of your own' },
  addHint: {
    ja: '作業者全員に表示されます。既存のタグは変わりません。',
    en: 'Every annotator will see it. It changes no existing span.',
  },
  wordsOptional: { ja: '語句（任意）', en: 'Words (optional)' },
  noteOnly: { ja: '指定しない', en: 'No tag given' },
  rule: { ja: 'ルール', en: 'Rule' },
  add: { ja: '追加', en: 'Add' },
} satisfies Messages;
