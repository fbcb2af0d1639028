import type { Messages } from './locale';
import { fixed, plural } from './numbers';

export const adjudicationMessages = {
  hint: {
    ja: '全員が一致したタグは自動で確定します。残った不一致を一つずつ裁定してください。',
    en: 'Spans on which all agree merge by themselves. Decide the rest, one at a time.',
  },
  none: { ja: '裁定を待つ不一致はありません', en: 'No disputes wait' },
  noneHint: {
    ja: '同じ文書を 2 人以上が提出し、タグが食い違うとここに表示されます。人数は設定で変更できます。',
    en: 'They appear when two or more people submit the same document and differ. The number of annotators is in the settings.',
  },
  place: (index: number, count: number) => ({ ja: `不一致 ${index} / ${count}`, en: `Dispute ${index} of ${count}` }),
  documentsLeft: (count: number) => ({
    ja: `残り ${fixed(count)} 文書`,
    en: `${plural(count, 'document')} left`,
  }),
  noSpan: { ja: 'タグなし', en: 'No span here' },
  asItStands: { ja: '現在の最終版', en: 'The final annotation as it stands' },
  edit: { ja: '編集', en: 'Edit' },
  inEditor: { ja: 'エディターで開く', en: 'Open in the editor' },
  decide: { ja: '確定', en: 'Decide' },
  start: { ja: '始点', en: 'Start' },
  end: { ja: '終点', en: 'End' },
  noValue: { ja: '属性なし', en: 'No value' },
  nextDocument: { ja: '次の文書', en: 'Next document' },
  around: { ja: '前後の本文と確定済みのタグ', en: 'The text around, with the spans that are settled' },
  changed: {
    ja: 'この不一致は、表示したあとに変更または裁定されました。最新の内容を確認してください。',
    en: 'This dispute was changed or decided after you opened it. Look at it as it is now.',
  },
  partlyUndone: {
    ja: 'あとから変更されたタグは、そのまま残しました。',
    en: 'Spans that have changed since were left as they are.',
  },
} satisfies Messages;
