import type { Messages } from './locale';
import { fixed } from './numbers';

export const consistencyMessages = {
  title: { ja: '一貫性', en: 'Consistency' },
  hint: {
    ja: '最終版のうち、誤りの可能性が高い箇所から順に表示します。',
    en: 'Likely mistakes in the final annotations, likeliest first.',
  },
  check: { ja: 'チェックを実行', en: 'Check the corpus' },
  again: { ja: '再チェック', en: 'Check again' },
  unchecked: { ja: 'まだチェックしていません', en: 'The corpus has not been checked yet' },
  uncheckedHint: {
    ja: '同じ語句のタグの付け方、述語と属性の対応、モデルの予測との違いを調べます。実行中もほかの作業を続けられます。',
    en: 'The check compares each term with its other occurrences, each value with its predicate, and each span with a model. Work goes on meanwhile.',
  },
  checked: (documents: number, modelled: number) => ({
    ja: `${fixed(documents)} 文書をチェック済み（うち ${fixed(modelled)} 文書はモデルでも確認）`,
    en: `Documents checked: ${fixed(documents)} (by a model too: ${fixed(modelled)})`,
  }),
  kinds: {
    tag: { ja: 'タグの違い', en: 'Tag' },
    edges: { ja: '範囲の違い', en: 'Edges' },
    missed: { ja: '付け忘れ', en: 'Missed' },
    spurious: { ja: '不要なタグ', en: 'Needless' },
    value: { ja: '属性の違い', en: 'Attribute' },
  },
  list: { ja: '誤りの候補', en: 'Likely mistakes' },
  dismissedList: { ja: '問題なしのみ', en: 'Dismissed' },
  none: { ja: '候補はありません', en: 'Nothing is listed' },
  noneHint: {
    ja: '作業が進んだら、もう一度チェックしてください。',
    en: 'Check again once more work has been finished.',
  },
  now: { ja: '現在', en: 'Now' },
  proposed: { ja: '修正案', en: 'Proposed' },
  noProposal: { ja: 'タグか属性を選んでください。', en: 'Choose a tag or a value.' },
  corpus: (usual: number, total: number) => ({
    ja: `同じ語句 ${fixed(total)} か所のうち ${fixed(usual)} か所が修正案と同じ`,
    en: `${fixed(usual)} of ${fixed(total)} occurrences are as proposed`,
  }),
  cue: (words: string) => ({ ja: `「${words}」と属性が合いません`, en: `“${words}” gives another value` }),
  model: (percent: number) => ({ ja: `モデルの確信度 ${percent}%`, en: `The model is ${percent}% sure` }),
  fix: { ja: '修正', en: 'Fix' },
  dismiss: { ja: '問題なし', en: 'Dismiss' },
  restore: { ja: '候補に戻す', en: 'Bring back' },
  otherwise: { ja: '別の修正：', en: 'Or:' },
  remove: { ja: 'タグなし', en: 'No tag' },
  move: { ja: '移動', en: 'Move' },
  edit: { ja: 'エディターで開く', en: 'Open in the editor' },
  fixed: { ja: '修正しました。', en: 'Fixed.' },
  dismissed: { ja: '「問題なし」にしました。', en: 'Dismissed.' },
  restored: { ja: '候補に戻しました。', en: 'Brought back.' },
  undone: { ja: '元に戻しました。', en: 'Undone.' },
  notUndone: { ja: 'その後に変更されていたため、元に戻せません。', en: 'It has changed since, and cannot be undone.' },
} satisfies Messages;
