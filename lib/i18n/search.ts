import type { Messages } from './locale';
import { fixed, plural } from './numbers';

/** Why a bulk edit leaves a result alone, by the refusal's code. */
export const refusalMessages = {
  clash: { ja: '表示した後に変更されています。', en: 'It has changed since it was listed.' },
  'cuts-span': { ja: '範囲の異なるタグと重なっています。', en: 'It would cut into a span with other edges.' },
  'no-span': { ja: 'タグが付いていません。', en: 'It is not tagged.' },
  'no-concept': { ja: '病名を付けないタグです。', en: 'This span takes no concept.' },
  'no-annotation': { ja: 'この文書にはまだ最終版がありません。', en: 'Its document has no final annotation yet.' },
  unchanged: { ja: 'すでにその内容になっています。', en: 'It is so already.' },
} satisfies Messages;

export const searchMessages = {
  hint: {
    ja: '全角・半角、大文字・小文字、ひらがな・カタカナの違いは区別しません。結果にまとめてタグや病名を付けたり、タグを削除したりできます。',
    en: 'Width, case and kana type are ignored. Results can be retagged, linked or deleted together.',
  },
  text: { ja: '語句', en: 'Text' },
  place: { ja: '語句の位置', en: 'Where' },
  places: {
    any: { ja: '本文のどこでも', en: 'Anywhere' },
    inside: { ja: 'タグの中', en: 'Within a span' },
    whole: { ja: 'タグと完全一致', en: 'A whole span' },
    untagged: { ja: 'タグなしの箇所', en: 'Untagged' },
  },
  value: { ja: '属性', en: 'Attribute' },
  concept: { ja: '病名・ICD-10', en: 'Concept or ICD-10' },
  annotator: { ja: '検索対象', en: 'Whose spans' },
  final: { ja: '最終版', en: 'Final annotation' },
  start: { ja: '条件を入力して検索してください', en: 'Search by any of the fields above' },
  startHint: {
    ja: '語句は 1 文字から検索でき、タグ付け前の文書も対象です。',
    en: 'Text of any length is found, in untagged documents too.',
  },
  nothing: { ja: '該当する箇所はありません', en: 'Nothing found' },
  nothingHint: { ja: '語句を短くするか、条件を減らしてください。', en: 'Try shorter text or fewer conditions.' },
  empty: { ja: '検索条件を 1 つ以上指定してください。', en: 'Give at least one condition.' },
  untaggedOnly: {
    ja: '「タグなしの箇所」は語句で検索します。語句を入力し、タグ・属性・病名の条件を外してください。',
    en: 'Untagged places are found by text alone. Give a text, and no tag, attribute or concept.',
  },
  unknownTag: (tag: string) => ({
    ja: `タグ「${tag}」はガイドラインにありません。`,
    en: `The guideline has no tag "${tag}".`,
  }),
  unknownValue: (tag: string, value: string) => ({
    ja: `タグ「${tag}」に「${value}」という属性値はありません。`,
    en: `The tag "${tag}" has no value "${value}".`,
  }),
  results: { ja: '検索結果', en: 'Results' },
  range: (first: number, last: number, more: boolean) => ({
    ja: more
      ? `${fixed(first)}〜${fixed(last)} 件目（続きあり）`
      : `${fixed(first)}〜${fixed(last)} 件目（全 ${fixed(last)} 件）`,
    en: more ? `${fixed(first)}–${fixed(last)}, and more` : `${fixed(first)}–${fixed(last)} of ${fixed(last)}`,
  }),
  searching: { ja: '検索しています…', en: 'Searching…' },
  tickPage: { ja: 'このページをすべて選択', en: 'Tick this page' },
  untick: { ja: '選択を解除', en: 'Clear ticks' },
  onTicked: (count: number) => ({ ja: `選択した ${fixed(count)} 件を`, en: `${fixed(count)} ticked:` }),
  onAll: { ja: 'すべての結果を', en: 'All results:' },
  actions: {
    tag: { ja: 'タグ付け', en: 'Retag' },
    link: { ja: '病名に対応付け', en: 'Link' },
    delete: { ja: 'タグを削除', en: 'Delete spans' },
  },
  bulk: { ja: '一括編集', en: 'Bulk edit' },
  newTag: { ja: '新しいタグ', en: 'New tag' },
  newValue: { ja: '新しい属性', en: 'New attribute' },
  ownValue: { ja: 'そのまま（なければ文から判定）', en: 'Keep, or read from the sentence' },
  noneFits: { ja: '該当する病名なし', en: 'No concept fits' },
  removed: { ja: 'タグなし', en: 'No tag' },
  preview: { ja: 'プレビュー', en: 'Preview' },
  checked: (count: number) => ({ ja: `${fixed(count)} 件を確認しました…`, en: `${fixed(count)} checked…` }),
  changedSoFar: (count: number) => ({ ja: `${fixed(count)} 件を変更しました…`, en: `${fixed(count)} changed…` }),
  stop: { ja: '中止', en: 'Stop' },
  willChange: (count: number, documents: number) => ({
    ja: `${fixed(documents)} 文書の ${fixed(count)} 件を変更します。`,
    en: `${plural(count, 'place')} in ${plural(documents, 'document')} will change.`,
  }),
  capped: (count: number) => ({
    ja: `一度に変更できるのは約 ${fixed(count)} 件までです。残りは適用後にもう一度実行してください。`,
    en: `One edit changes about ${fixed(count)} places at most. Repeat it for the rest.`,
  }),
  leftAlone: (count: number) => ({ ja: `${fixed(count)} 件は変更しません：`, en: `${fixed(count)} left alone: ` }),
  firstFew: (count: number) => ({ ja: `最初の ${count} 件を表示しています。`, en: `The first ${count} are shown.` }),
  apply: (count: number) => ({ ja: `${fixed(count)} 件に適用`, en: `Apply to ${fixed(count)}` }),
  applied: (count: number) => ({ ja: `${fixed(count)} 件を変更しました。`, en: `${plural(count, 'place')} changed.` }),
  undone: (count: number) => ({ ja: `${fixed(count)} 件を元に戻しました。`, en: `${plural(count, 'change')} undone.` }),
  changedSince: (count: number) => ({
    ja: `${fixed(count)} 件はその後に変更されていたため、そのままにしました。`,
    en: `${fixed(count)} had changed meanwhile, and stayed.`,
  }),
  history: { ja: '最近の一括編集', en: 'Recent bulk edits' },
  spans: (count: number) => ({ ja: `${fixed(count)} 件`, en: plural(count, 'place') }),
  wasUndone: { ja: '取り消し済み', en: 'Undone' },
} satisfies Messages;
