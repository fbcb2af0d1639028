import type { Messages } from './locale';
import { fixed, plural } from './numbers';

export const exportErrors = {
  noProject: (name: string) => ({
    ja: `プロジェクト「${name}」はありません。`,
    en: `There is no project named "${name}".`,
  }),
  noMember: (email: string) => ({
    ja: `メールアドレスが ${email} のメンバーは、このプロジェクトにいません。`,
    en: `The project has no member with the address ${email}.`,
  }),
} satisfies Messages;

/** Why a document is not in an export. Each reads well with a count after it. */
export const leftOutMessages = {
  unfinished: { ja: '未完了', en: 'unfinished' },
  flagged: { ja: '個人情報の報告あり', en: 'flagged for personal data' },
  gold: { ja: '正解付き', en: 'gold' },
  practice: { ja: '練習用', en: 'practice' },
} satisfies Messages;

export const exportMessages = {
  title: { ja: 'エクスポート', en: 'Export' },
  current: { ja: '現在のコーパス', en: 'Current corpus' },
  format: { ja: '形式', en: 'Format' },
  cannotCarry: { ja: '含められない内容', en: 'Cannot carry' },
  losesNothing: { ja: 'すべて含められます', en: 'Loses nothing' },
  list: (items: string[]) => ({ ja: items.join('、'), en: items.join(' · ') }),
  documents: { ja: '対象', en: 'Documents' },
  finished: { ja: '完了した文書', en: 'Finished documents' },
  ownWork: { ja: 'メンバー本人の作業', en: "One member's own work" },
  all: { ja: '未完了の文書も含める', en: 'Include unfinished documents' },
  candidates: { ja: '未確定の病名候補を付ける', en: 'Add unconfirmed concept candidates' },
  tokens: { ja: 'トークン', en: 'Tokens' },
  units: {
    '': { ja: '自動（日本語は文字、英語は単語）', en: 'Characters for Japanese, else words' },
    char: { ja: '文字', en: 'Characters' },
    word: { ja: '単語', en: 'Words' },
  },
  attributes: { ja: 'ラベルに属性値を含める（B-D_positive）', en: 'Values in labels (B-D_positive)' },
  split: { ja: '学習・検証・テストに分割する', en: 'Split into train, validation and test' },
  splitHint: {
    ja: '同じ患者・症例と同じ本文は、必ず同じ側に入ります。文書が増えても割り当ては変わりません。',
    en: 'A patient or case, and identical texts, stay on one side. No document moves as the corpus grows.',
  },
  sides: {
    train: { ja: '学習', en: 'Train' },
    validation: { ja: '検証', en: 'Validation' },
    test: { ja: 'テスト', en: 'Test' },
  },
  seed: { ja: 'シード', en: 'Seed' },
  splitBy: { ja: 'まとめる単位', en: 'Keep together by' },
  count: (count: number) => ({
    ja: `${fixed(count)} 件の文書`,
    en: plural(count, 'document'),
  }),
  leftOut: { ja: '対象外', en: 'Left out' },
  nothing: {
    ja: 'エクスポートできる文書がありません。未完了の文書も含めるか、先に文書を取り込んでください。',
    en: 'There is nothing to export. Include unfinished documents, or import some first.',
  },
  history: { ja: '最近のエクスポート', en: 'Latest exports' },
  notCarried: { ja: '含められなかった内容', en: 'Not carried' },
  incomplete: { ja: '実行中または中断', en: 'Running or cut short' },
} satisfies Messages;
