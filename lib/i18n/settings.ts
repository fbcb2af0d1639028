import type { Messages } from './locale';

export const settingsMessages = {
  name: { ja: 'プロジェクト名', en: 'Project name' },
  annotators: { ja: '1 文書あたりの作業者数', en: 'Annotators for each document' },
  annotatorsHint: {
    ja: '互いの結果は見えません。増やすと、完了した文書もキューに戻ります。減らしても、着手済みの作業は残ります。',
    en: 'They never see each other’s spans. Raising it sends finished documents back to the queue. Lowering it takes no work away.',
  },
  doubleShare: { ja: '2 人で作業する文書の割合（%）', en: 'Doubly annotated share (%)' },
  doubleShareHint: {
    ja: '一致率を測るために、無作為に選んだ文書を 2 人以上に配ります。',
    en: 'A random share goes to at least two people, to measure agreement.',
  },
  order: { ja: '配る順番', en: 'Order of the queue' },
  orderHint: {
    ja: '優先度の高い文書は、この順番より先に配られます。',
    en: 'Documents of a higher priority always go first.',
  },
  orders: {
    imported: { ja: 'インポート順', en: 'As imported' },
    random: { ja: 'ランダム', en: 'Random' },
    uncertain: { ja: 'モデルが迷う文書から', en: 'Where the model is least sure' },
  },
  reviewShare: { ja: 'レビューする割合（%）', en: 'Review share (%)' },
  reviewShareHint: {
    ja: 'これ以降の提出から無作為に選ばれ、リーダーが承認するまで完了しません。',
    en: 'Drawn at random from new submissions. Their documents wait for a lead’s approval.',
  },
  goldShare: { ja: '正解付き文書を混ぜる割合（%）', en: 'Gold share (%)' },
  goldShareHint: {
    ja: '作業者には通常の文書と同じに見えます。同じ人に同じ文書は配られません。',
    en: 'To annotators, gold documents look like any other. Nobody gets one twice.',
  },
  requireConcepts: { ja: '病名の確定を完了の条件にする', en: 'Require concepts' },
  requireConceptsHint: {
    ja: 'すべての病名タグに、標準病名か「該当なし」が必要になります。',
    en: 'A document is finished only when each disease has a concept or “none fits”.',
  },
  updating: { ja: '文書への反映', en: 'Updating the documents' },
  updatingHint: {
    ja: '途中で止まった場合は、もう一度保存すると再開します。',
    en: 'If this stops early, save again to resume it.',
  },
} satisfies Messages;
