import { nameIn, type Localized, type Messages } from './locale';
import { fixed, plural } from './numbers';

const counted = (count: number): Localized => ({
  ja: `${fixed(count)} 件`,
  en: plural(count, 'document'),
});

const KINDS = {
  'medical record': { ja: '診療録', en: 'Medical record' },
  'radiology report': { ja: '読影レポート', en: 'Radiology report' },
};

export const documentMessages = {
  counted,
  kindName: (kind: string) => nameIn(KINDS, kind),
  id: { ja: '文書 ID', en: 'Id' },
  idHint: { ja: 'ID の一部を入力して Enter', en: 'Part of an id, then Enter' },
  kind: { ja: '種類', en: 'Kind' },
  group: { ja: '患者・症例', en: 'Group' },
  length: { ja: '文字数', en: 'Characters' },
  priority: { ja: '優先度', en: 'Priority' },
  annotators: { ja: '人数', en: 'Annotators' },
  work: { ja: '担当', en: 'Work' },
  spans: { ja: 'タグ数', en: 'Spans' },
  minutes: { ja: '作業時間（分）', en: 'Minutes' },
  updated: { ja: '最終更新', en: 'Last change' },
  only: {
    flagged: { ja: '個人情報の報告', en: 'Flagged' },
    skipped: { ja: 'スキップ', en: 'Skipped' },
    idle: { ja: '放置', en: 'Abandoned' },
    gold: { ja: '正解付き', en: 'Gold' },
  },
  idleHint: (days: number) => ({
    ja: `${days} 日以上、手が付いていない作業です。担当を解除すると、付けたタグごと次の人に渡ります。`,
    en: `Nobody has touched this work for ${days} days. Take it back, and it passes to the next person with its spans.`,
  }),
  hints: {
    flagged: {
      ja: '個人情報を含む可能性があり、リーダー以外には表示されません。文書を開いて確認してください。',
      en: 'These may hold personal data, and only leads can see them. Open each one to deal with it.',
    },
    skipped: {
      ja: 'スキップされた文書は、ほかの人に配られます。担当を指定するか、人数を 0 にして配布を止めることもできます。',
      en: 'A skipped document goes to someone else. You can also assign it, or hold it back with 0 annotators.',
    },
    gold: {
      ja: '作業者のキューに、それと分からない形で混ぜて採点します。コーパスには含まれません。',
      en: 'These are mixed unseen into annotators’ queues and scored. They are no part of the corpus.',
    },
  },
  waiting: { ja: '未着手', en: 'Not started' },
  inHand: { ja: '作業中', en: 'In hand' },
  held: { ja: '配布停止', en: 'Held back' },
  none: { ja: '文書はまだありません', en: 'No documents yet' },
  noneHint: { ja: 'テキストやタグ付きのファイルをインポートしてください。', en: 'Import plain text or tagged files.' },
  noMatch: { ja: '条件に合う文書はありません', en: 'No document matches' },
  clear: { ja: '条件をクリア', en: 'Clear the filters' },
  tickPage: { ja: 'このページをすべて選択', en: 'Select this page' },
  tickAll: (count: number) => ({
    ja: `条件に合う ${counted(count).ja}をすべて選択`,
    en: `Select all ${fixed(count)} that match`,
  }),
  ticked: (count: number) => ({ ja: `${counted(count).ja}を選択中`, en: `${counted(count).en} selected` }),
  action: { ja: '操作', en: 'Action' },
  apply: { ja: '実行', en: 'Apply' },
  actions: {
    assign: { ja: '担当を割り当てる', en: 'Assign' },
    prioritize: { ja: '優先度を変える', en: 'Set the priority' },
    staff: { ja: '人数を変える', en: 'Set the number of annotators' },
    'take-back': { ja: '担当を解除する', en: 'Take back' },
    'make-gold': { ja: '正解付き文書にする', en: 'Make gold' },
    'unmake-gold': { ja: 'コーパスに戻す', en: 'Move gold into the corpus' },
    unflag: { ja: '個人情報の報告を解除する', en: 'Clear the flag' },
  },
  actionHints: {
    assign: {
      ja: 'その人のキューの先頭に入ります。担当済みの文書、タグ付きでインポートした文書、正解付きや報告中の文書は対象外です。',
      en: 'These come before the queue. Left out: documents that the person has already, that were imported with tags, or that are gold or flagged.',
    },
    prioritize: { ja: '大きいほど先に配られます。既定は 0 です。', en: 'Higher goes first. The default is 0.' },
    staff: {
      ja: '0 で配布を止め、空欄でプロジェクトの設定に戻します。タグ付きでインポートした文書と正解付き文書は対象外です。',
      en: '0 holds a document back, and empty follows the project’s settings. Left out: gold documents, and those imported with tags.',
    },
    'take-back': {
      ja: '作業中と差し戻し中の作業が対象です。タグと作業時間は残り、同じ人に割り当て直すと元に戻ります。',
      en: 'For drafts and returned work. Spans and working time are kept, and assigning it to the same person restores it.',
    },
    'make-gold': {
      ja: 'タグのある完了済みの文書が対象です。最終版が正解になり、コーパスとエクスポートから外れます。',
      en: 'For finished documents with spans. The final spans become the answers, and the document leaves the corpus and its exports.',
    },
    'unmake-gold': { ja: '正解が最終版になります。', en: 'The answers become the final spans.' },
    unflag: { ja: '作業者と専門家に再び表示されます。', en: 'Annotators and experts can see the document again.' },
  },
  whose: { ja: '対象の作業者', en: 'Whose work' },
  idleDays: { ja: '放置された日数', en: 'Days untouched' },
  handOver: { ja: 'タグを次の人に引き継ぐ', en: 'Pass the spans on' },
  outcome: (changed: number, unchanged: number) => ({
    ja: `${counted(changed).ja}を変更しました。${unchanged ? `${counted(unchanged).ja}は対象外でした。` : ''}`,
    en: `Changed ${counted(changed).en}.${unchanged ? ` It did not apply to ${counted(unchanged).en}.` : ''}`,
  }),
  text: { ja: '本文', en: 'Text' },
  kinds: {
    final: { ja: '最終版', en: 'Final' },
    gold: { ja: '正解', en: 'Gold answers' },
  },
  inEditor: { ja: 'エディターで開く', en: 'Open in the editor' },
  flaggedBy: (name: string) => ({ ja: `${name} が報告`, en: `Flagged by ${name}` }),
  flaggedHint: {
    ja: '個人情報を含む可能性があるため、リーダー以外には表示されていません。必要なら下の欄で伏せ字にしてから、報告を解除してください。',
    en: 'This document may hold personal data, and is hidden from all but leads. Mask any below, then clear the flag.',
  },
} satisfies Messages;
