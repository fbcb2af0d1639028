import type { Messages } from './locale';

export const privacyMessages = {
  mask: { ja: '個人情報を伏せ字にする', en: 'Mask personal data' },
  maskHint: {
    ja: '下の本文で伏せる文字を選んで、追加してください。同じ長さの ■ に置き換えるため、タグの位置は変わりません。元には戻せません。',
    en: 'Select words in the text below and add them. They become ■ at the same length, so no span moves. This cannot be undone.',
  },
  text: { ja: '伏せる文字を選ぶための本文', en: 'Text in which to select' },
  add: { ja: '選択した文字を追加', en: 'Add the selection' },
  drop: (words: string) => ({ ja: `「${words}」は伏せない`, en: `Leave "${words}" unmasked` }),
  everywhere: { ja: 'この文書のほかの箇所にある同じ文字も伏せる', en: 'Mask the same words throughout this document' },
  maskNow: { ja: '伏せ字にする', en: 'Mask' },
  confirmMask: (words: string[], everywhere: boolean) => ({
    ja: `${everywhere ? 'この文書にあるすべての' : '選んだ箇所の'}「${words.join('」「')}」を伏せ字にしますか？ 元には戻せません。`,
    en: `Mask "${words.join('", "')}" ${everywhere ? 'throughout this document' : 'where selected'}? This cannot be undone.`,
  }),
  masked: { ja: '伏せ字にしました。', en: 'Masked.' },
  erase: { ja: '文書の消去', en: 'Erase documents' },
  eraseHint: {
    ja: '患者が同意を撤回したときに使います。本文、タグ、履歴、保留への回答の用例、学習したモデル、インポート待ちのファイルを消去し、リリースを再発行します。元には戻せません。',
    en: "For when a patient withdraws consent. It removes the text, its spans and history, rulings' examples, models that learned from it and files waiting for import, and reissues releases. This cannot be undone.",
  },
  by: { ja: '消去する対象', en: 'Erase' },
  byId: { ja: '1 つの文書（文書 ID）', en: 'One document, by id' },
  byGroup: { ja: '患者・症例のすべての文書（患者・症例の ID）', en: "All of a patient's or case's, by group" },
  value: { ja: '文書または患者・症例の ID', en: 'Id or group' },
  eraseNow: { ja: '完全に消去', en: 'Erase for good' },
  confirmErase: (value: string) => ({ ja: `「${value}」を完全に消去しますか？`, en: `Erase "${value}" for good?` }),
  noSuch: (value: string) => ({
    ja: `「${value}」に該当する文書はありません。`,
    en: `No document matches "${value}".`,
  }),
  erased: (count: number) => ({ ja: `${count} 件の文書を消去しました。`, en: `Documents erased: ${count}.` }),
  reissued: (count: number) => ({
    ja: `${count} 件のリリースを再発行します。`,
    en: `Releases being reissued: ${count}.`,
  }),
  backups: { ja: '次のバックアップには、元の本文が残っています。', en: 'These backups still hold the text.' },
  noBackups: {
    ja: 'Shoken が作成したバックアップには、元の本文は含まれていません。',
    en: 'No backup that Shoken made holds the text.',
  },
  downloads: {
    ja: 'ダウンロード済みのファイルと、それを元に登録した病名辞書は対象外です。ダウンロードの記録は監査ログにあります。',
    en: 'Files that were downloaded, and banks made from them, are out of reach. The audit log lists the downloads.',
  },
} satisfies Messages;
