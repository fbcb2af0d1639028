import type { Messages } from './locale';

export const upgradeErrors = {
  changedMeanwhile: {
    ja: 'ガイドラインが改訂されました。もう一度お試しください。',
    en: 'The guideline has just been upgraded. Try again.',
  },
  notJson: (cause: string) => ({
    ja: `JSON として読み取れません（${cause}）。`,
    en: `It cannot be read as JSON (${cause}).`,
  }),
  invalid: (cause: string) => ({
    ja: `ガイドラインの形式が正しくありません。\n${cause}`,
    en: `It is not a valid guideline.\n${cause}`,
  }),
  controlCharacter: { ja: '制御文字が含まれています。', en: 'It holds a control character.' },
  unchanged: { ja: '使用中のガイドラインと同じ内容です。', en: 'It is the same as the guideline in use.' },
  noDraft: {
    ja: 'この改訂案の確認結果は、もう使えません。ファイルをもう一度アップロードしてください。',
    en: 'The check of this version is out of date. Upload the file again.',
  },
  badTarget: (target: string) => ({
    ja: `「${target}」は、新しいガイドラインのタグと属性値ではありません。`,
    en: `"${target}" is not a tag and value of the new guideline.`,
  }),
  busy: {
    ja: 'このプロジェクトでは、インポートなどの処理が実行中です。終わってから改訂してください。',
    en: 'An import or another job is running in this project. Upgrade once it has ended.',
  },
  nothingToRevert: { ja: '元に戻せる改訂がありません。', en: 'There is no upgrade to take back.' },
} satisfies Messages;

export const upgradeMessages = {
  current: { ja: '使用中のガイドライン', en: 'The guideline in use' },
  version: (version: string) => ({ ja: `バージョン ${version}`, en: `Version ${version}` }),
  download: { ja: 'ファイルをダウンロード', en: 'Download the file' },
  uploadHint: {
    ja: 'ダウンロードしたファイルを編集してアップロードすると、影響を受ける箇所を確認できます。「改訂する」を押すまで、何も変わりません。',
    en: 'Edit the file and upload it to see which spans it affects. Nothing changes until you upgrade.',
  },
  file: { ja: '新しいバージョン（JSON）', en: 'New version (JSON)' },
  check: { ja: '影響を確認', en: 'See what it affects' },
  draft: (version: string) => ({ ja: `改訂案: バージョン ${version}`, en: `Proposed: version ${version}` }),
  discard: { ja: '破棄', en: 'Discard' },
  changes: {
    added: (name: string) => ({ ja: `追加: ${name}`, en: `Added: ${name}` }),
    removed: (name: string) => ({ ja: `削除: ${name}`, en: `Removed: ${name}` }),
    changed: (name: string) => ({ ja: `変更: ${name}`, en: `Changed: ${name}` }),
  },
  allFit: { ja: '既存のタグはすべて、そのまま使えます。', en: 'Every existing span fits the new version as it is.' },
  misfitsHint: {
    ja: '次のタグは新しいバージョンに合いません。それぞれの扱いを選んでください。件数には、作業中の文書と作業者ごとのタグも含みます。',
    en: "These spans no longer fit. Choose what each kind becomes. The counts include drafts and each annotator's own copy.",
  },
  now: { ja: '現在のタグと用例', en: 'Now, with examples' },
  why: { ja: '理由', en: 'Why' },
  spans: { ja: '箇所', en: 'Spans' },
  documents: { ja: '文書', en: 'Documents' },
  becomes: { ja: '改訂後', en: 'Becomes' },
  reasons: {
    'unknown-tag': { ja: 'タグがなくなります', en: 'The tag is gone' },
    'attribute-value': { ja: '属性または値がなくなります', en: 'The attribute or value is gone' },
    'required-attribute': { ja: '属性が必須になります', en: 'A value is now required' },
    'tnm-certainty': { ja: 'TNM 分類の扱いになります', en: 'It now counts as a TNM stage' },
    concepts: { ja: '病名を付けられなくなります', en: 'It no longer takes concepts' },
  },
  drop: { ja: 'タグを外す', en: 'Drop the span' },
  toQueue: (tag: string) => ({ ja: `${tag}（保留として個別に判断）`, en: `${tag} (rule on each as Pending)` }),
  valueLater: (tag: string) => ({ ja: `${tag}（属性は後で入力）`, en: `${tag} (value to be filled in)` }),
  upgrade: { ja: '改訂する', en: 'Upgrade' },
  upgradeHint: {
    ja: '変換前のタグは記録され、改訂は元に戻せます。作業者には、画面の再読み込みを依頼してください。',
    en: 'Each span is recorded as it was, and the upgrade can be taken back. Ask annotators to reload their page afterwards.',
  },
  upgrading: { ja: 'ガイドラインを切り替えています', en: 'Changing the guideline' },
  history: { ja: '改訂の履歴', en: 'Upgrades' },
  date: { ja: '日付', en: 'Date' },
  versions: { ja: 'バージョン', en: 'Version' },
  converted: { ja: '変換した箇所', en: 'Spans converted' },
  revert: { ja: 'この改訂を元に戻す', en: 'Take this upgrade back' },
  revertConfirm: {
    ja: '前のバージョンに戻し、変換したタグを復元します。改訂後に付けたタグのうち、前のバージョンにないものは保留になります。よろしいですか？',
    en: 'Go back to the earlier version and restore the converted spans? Newer spans whose tag it lacks will become Pending.',
  },
} satisfies Messages;
