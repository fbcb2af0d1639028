import type { Messages } from './locale';
import { fixed } from './numbers';

export const reviewMessages = {
  hint: {
    ja: '提出された作業を承認・修正するか、コメントを付けて差し戻します。',
    en: 'Approve submitted work, correct it, or return it with comments.',
  },
  lists: {
    waiting: { ja: 'レビュー待ち', en: 'Waiting' },
    submitted: { ja: '提出済みすべて', en: 'All submitted' },
    returned: { ja: '差し戻し中', en: 'Returned' },
    approved: { ja: '承認済み', en: 'Approved' },
  },
  start: { ja: 'レビューを始める', en: 'Start reviewing' },
  none: { ja: '該当する作業はありません', en: 'No work here' },
  noneHint: (share: string) => ({
    ja: `提出の ${share} がレビュー待ちになる設定です。それ以外の作業も「提出済みすべて」から確認できます。`,
    en: `${share} of submissions are set to wait for review. You can look at any other under “All submitted”.`,
  }),
  total: (count: number) => ({ ja: `${fixed(count)} 件`, en: `${fixed(count)} in all` }),
  toList: { ja: '一覧に戻る', en: 'Back to the list' },
  changeShare: { ja: '割合を変更', en: 'Change the share' },
  submittedAt: { ja: '提出', en: 'Submitted' },
  approve: { ja: '承認', en: 'Approve' },
  approveAll: (count: number) => ({ ja: `このページの ${count} 件を承認`, en: `Approve these ${count}` }),
  approveAllConfirm: {
    ja: '内容を開かずに、このページの作業をすべて承認しますか？',
    en: 'Approve all the work on this page without opening it?',
  },
  correct: { ja: 'エディターで修正', en: 'Correct' },
  giveBack: { ja: '差し戻す', en: 'Return' },
  commentHint: {
    ja: 'タグをクリックするか本文を選択すると、その箇所にコメントできます。← → でタグを選び、C で入力します。',
    en: 'Click a span, or select text, to comment on that place. ← → choose a span, and C starts typing.',
  },
  commentOnAll: { ja: '全体へのコメント', en: 'Comment on the whole' },
  commentHere: { ja: 'この箇所へのコメント', en: 'Comment on this place' },
  addComment: { ja: 'コメントを追加', en: 'Add comment' },
  removeComment: { ja: 'コメントを削除', en: 'Delete the comment' },
  feedback: { ja: 'リーダーからのフィードバック', en: 'From your lead' },
  unavailable: { ja: 'フィードバックを読み込めませんでした。', en: 'Your lead’s feedback could not be loaded.' },
  before: { ja: '修正前', en: 'Was' },
  after: { ja: '修正後', en: 'Now' },
  goTo: { ja: '本文で見る', en: 'Show in the text' },
  why: { ja: 'ここにコメント', en: 'Comment here' },
  notSubmitted: {
    ja: 'この作業は提出済みではありません。ページを再読み込みしてください。',
    en: 'This work is not in a submitted state. Reload the page.',
  },
  needsComment: {
    ja: '差し戻すには、直してほしい点をコメントに書いてください。',
    en: 'To return work, add a comment that says what to change.',
  },
  ownerLeft: {
    ja: 'この作業者はプロジェクトを離れているため、差し戻せません。エディターで修正してください。',
    en: 'This annotator has left the project, so the work cannot go back. Correct it in the editor.',
  },
} satisfies Messages;

export const differenceMessages = {
  presence: { ja: 'タグの有無', en: 'Span or none' },
  extent: { ja: '範囲の違い', en: 'Extent' },
  tag: { ja: 'タグの違い', en: 'Tag' },
  attribute: { ja: '属性の違い', en: 'Attribute' },
  concept: { ja: '病名の違い', en: 'Concept' },
  noneFits: { ja: '該当する病名なし', en: 'No concept fits' },
  spelling: (words: string) => ({ ja: `正しい表記：${words}`, en: `Spelled right: ${words}` }),
} satisfies Messages;
