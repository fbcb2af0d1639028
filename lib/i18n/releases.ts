import type { Messages } from './locale';
import { fixed } from './numbers';

export const releaseErrors = {
  nameTaken: (name: string) => ({
    ja: `「${name}」という名前のリリースはすでにあります。別の名前を付けてください。`,
    en: `There is a release named "${name}" already. Choose another name.`,
  }),
  nothingFinished: {
    ja: '完了した文書がまだないため、リリースを作成できません。',
    en: 'No document is finished yet, so there is nothing to release.',
  },
  notReady: {
    ja: 'このリリースのファイルは作成中です。しばらくしてからもう一度お試しください。',
    en: "This release's files are being made. Try again shortly.",
  },
} satisfies Messages;

export const releaseMessages = {
  title: { ja: 'リリース', en: 'Releases' },
  hint: {
    ja: '完了した文書を、名前を付けた版として固定します。後で作業が進んでも、同じファイルをいつでもダウンロードできます。',
    en: 'A release freezes the finished documents under a name. Its files stay the same, byte for byte, as work goes on.',
  },
  all: { ja: 'リリース一覧', en: 'All releases' },
  create: { ja: '新しいリリース', en: 'New release' },
  formats: { ja: '含める形式', en: 'Formats' },
  freeze: (count: number) => ({
    ja: `完了した ${fixed(count)} 件を固定`,
    en: `Freeze ${fixed(count)} finished ${count === 1 ? 'document' : 'documents'}`,
  }),
  none: { ja: 'リリースはまだありません', en: 'No releases yet' },
  noneHint: {
    ja: '納品や論文に使う版は、リリースにしておくと後から再現できます。',
    en: 'Freeze the version that you deliver or publish on, so that you can fetch it again.',
  },
  frozen: { ja: '作成日時', en: 'Frozen' },
  documents: { ja: '文書', en: 'Documents' },
  spans: { ja: 'タグ数', en: 'Spans' },
  linked: { ja: '病名を確定したタグ', en: 'Spans with a concept' },
  suggested: { ja: '提案から採用したタグ', en: 'Began as suggestions' },
  issue: (issue: number) => ({ ja: `第 ${issue} 版`, en: `Issue ${issue}` }),
  reissued: ({ reason, documents }: { reason: 'erased' | 'masked'; documents: number }) => ({
    ja: `文書 ${documents} 件の${reason === 'erased' ? '消去' : '伏せ字'}により再発行しました。`,
    en: `Reissued after ${documents} ${documents === 1 ? 'document was' : 'documents were'} ${reason}.`,
  }),
  recall: {
    ja: '以前の版には取り下げたデータが含まれます。渡した相手に削除を依頼してください。',
    en: 'Earlier issues hold the withdrawn data. Ask whoever has a copy to delete it.',
  },
  flagged: (count: number) => ({
    ja: `このリリースの文書 ${count} 件に、個人情報の報告があります。伏せ字にするか消去すると再発行されます。`,
    en: `Documents in this release that are flagged for personal data: ${count}. Masking or erasing them reissues it.`,
  }),
  flaggedBadge: { ja: '個人情報の報告あり', en: 'Has flagged documents' },
  making: { ja: 'ファイルは未作成', en: 'Files not made yet' },
  makeFiles: { ja: 'ファイルを作成', en: 'Make the files' },
  file: { ja: 'ファイル', en: 'File' },
  size: { ja: 'サイズ', en: 'Size' },
  card: { ja: 'データセットカード（英語）', en: 'Dataset card' },
  confirmDelete: (name: string) => ({
    ja: `リリース「${name}」を削除します。同じファイルは二度と作れません。よろしいですか？`,
    en: `Delete the release "${name}"? Its files cannot be made again.`,
  }),
  compare: { ja: '比較', en: 'Compare' },
  compareFrom: { ja: '比較元', en: 'From' },
  compareTo: { ja: '比較先', en: 'To' },
  changes: {
    added: { ja: '加わった文書', en: 'Added' },
    removed: { ja: '外れた文書', en: 'Removed' },
    changed: { ja: 'タグが変わった文書', en: 'Documents with other spans' },
  },
  spanChanges: { added: { ja: '変更後', en: 'After' }, removed: { ja: '変更前', en: 'Before' } },
  same: { ja: '文書もタグも同じです', en: 'The two have the same documents and spans' },
  label: { ja: 'ラベル', en: 'Label' },
  difference: { ja: '差', en: 'Change' },
  moreSpans: (count: number) => ({ ja: `ほか ${count} 件`, en: `and ${count} more` }),
} satisfies Messages;
