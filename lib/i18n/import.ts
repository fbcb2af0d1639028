import type { Messages } from './locale';
import { fixed } from './numbers';

export const importNotices = {
  otherText: (id: string) => ({
    ja: `ID「${id}」は、本文の異なる文書にすでに使われています。上書きはしません。別の ID を付けてください。`,
    en: `The project already has a document "${id}" with other text. Nothing is overwritten: give this one another id.`,
  }),
  otherTextInFiles: (id: string) => ({
    ja: `ID「${id}」が、本文の異なる 2 つの文書に付いています。文書ごとに別の ID を付けてください。`,
    en: `Two documents with different text have the id "${id}". Give each an id of its own.`,
  }),
  whoseWork: {
    ja: '作業者の作業として取り込むときに限り、作業者を指定してください。',
    en: "Name an annotator when, and only when, the spans come in as an annotator's work.",
  },
  leftOut: {
    'second-copy': {
      ja: '同じ ID と本文の文書が先にあるため、こちらのタグと項目は取り込みません。',
      en: 'An earlier document has this id and text. The spans and fields of this copy are left out.',
    },
    'no-such-document': {
      ja: 'この ID の文書がプロジェクトにないため、提案は取り込みません。',
      en: 'The project has no document with this id, so its suggestions are left out.',
    },
    'other-text': {
      ja: '同じ ID の登録済みの文書と本文が異なるため、取り込みません。',
      en: "The project's document with this id has other text, so this one is left out.",
    },
    'has-answers': {
      ja: 'この文書には正解があるため、提案は取り込みません。',
      en: 'This document has answers already, so its suggestions are left out.',
    },
    'fields-differ': {
      ja: 'タイトル、種類、患者・症例、メタデータのいずれかが登録済みの内容と異なります。登録済みの内容を残します。',
      en: "The title, kind, group or metadata differs from the project's copy, which stays as it is.",
    },
    'spans-differ': {
      ja: '登録済みのタグと異なります。登録済みのタグを残します。',
      en: "The spans differ from the project's, which stay as they are.",
    },
    'not-in-corpus': {
      ja: 'この ID は正解付き文書か練習用の文書のものです。タグは取り込みません。',
      en: 'This id belongs to a gold or practice document, so the spans are left out.',
    },
    'work-begun': {
      ja: 'この文書は作業が始まっているため、タグは取り込みません。作業者の作業としてなら取り込めます。',
      en: "Work on this document has begun, so the spans are left out. They can come in as an annotator's work.",
    },
  },
  badBundle: {
    ja: 'アップロードの内容がファイルの一覧と一致しません。もう一度アップロードしてください。',
    en: 'The upload does not match its list of files. Upload it again.',
  },
} satisfies Messages;

export const importMessages = {
  title: { ja: 'インポート', en: 'Import' },
  hint: {
    ja: 'お手元のファイルをそのまま取り込めます。保存する前に、読み取った内容を確認できます。',
    en: 'Bring in files as you have them. You see how they read before anything is stored.',
  },
  drop: { ja: 'ファイル、フォルダー、zip をここにドロップ', en: 'Drop files, folders or zips here' },
  accepted: {
    ja: 'テキスト、CSV・TSV・xlsx、XML、JSONL、brat、Label Studio、doccano に対応。合計 1 GiB まで。',
    en: 'Text, CSV, TSV, xlsx, XML, JSONL, brat, Label Studio and doccano. Up to 1 GiB in all.',
  },
  chooseFiles: { ja: 'ファイルを選択', en: 'Choose files' },
  chooseFolder: { ja: 'フォルダーを選択', en: 'Choose a folder' },
  paste: { ja: 'またはテキストを貼り付け', en: 'Or paste text' },
  preview: { ja: '内容を確認', en: 'Preview' },
  uploading: { ja: 'アップロード中…', en: 'Uploading…' },
  chosen: (first: string, files: number) => ({
    ja: files > 1 ? `${first} ほか ${fixed(files - 1)} ファイル` : first,
    en: files > 1 ? `${first} and ${fixed(files - 1)} more` : first,
  }),
  notStored: { ja: 'まだ何も取り込んでいません。', en: 'Nothing has been imported yet.' },
  discard: { ja: 'やめる', en: 'Discard' },
  start: { ja: 'インポート', en: 'Import' },
  running: { ja: 'インポート中', en: 'Importing' },
  runningHint: {
    ja: 'このページを閉じても続きます。キャンセルすると、何も保存されません。',
    en: 'It goes on if you leave this page. If you cancel, nothing is stored.',
  },
  as: { ja: 'ファイル内のタグの扱い', en: 'Tags in the files become' },
  roles: {
    final: { ja: '最終版', en: 'Final annotations' },
    annotator: { ja: '作業者の作業', en: "An annotator's work" },
    gold: { ja: '正解', en: 'Gold answers' },
    suggestions: { ja: '提案', en: 'Suggestions' },
  },
  roleHints: {
    final: {
      ja: 'タグのない文書は、作業者に配られます。',
      en: 'Documents without tags go to the annotators’ queue.',
    },
    annotator: {
      ja: '提出済みの作業になります。登録済みの文書にも追加できます。',
      en: 'It counts as submitted, also on documents that are here already.',
    },
    gold: {
      ja: '作業者の評価に使われ、コーパスには入りません。',
      en: 'They test annotators, and are no part of the corpus.',
    },
    suggestions: {
      ja: 'ID と本文が同じ登録済みの文書に、提案として表示します。',
      en: 'They are offered on the project’s documents with the same id and text.',
    },
  },
  annotator: { ja: '作業者', en: 'Annotator' },
  format: { ja: '形式', en: 'Format' },
  encoding: { ja: '文字コード', en: 'Encoding' },
  automatic: (found?: string) => ({
    ja: found ? `自動：${found}` : '自動',
    en: found ? `Automatic: ${found}` : 'Automatic',
  }),
  assumed: {
    ja: '文字コードは推定です。下の本文が文字化けしていないか確認してください。',
    en: 'The encoding is a guess. Check that the text below reads rightly.',
  },
  offsets: { ja: '位置の単位', en: 'Offsets count' },
  units: { 'code-points': { ja: 'コードポイント', en: 'Code points' }, 'utf-16': { ja: 'UTF-16', en: 'UTF-16 units' } },
  layer: { ja: '読み取る対象', en: 'Part to read' },
  layers: {
    annotations: { ja: 'アノテーション', en: 'Annotations' },
    predictions: { ja: '予測', en: 'Predictions' },
  },
  inlineTags: { ja: '本文中のタグを読み取る', en: 'Read tags in the text' },
  finishEmpty: { ja: 'タグのない文書も作業済みとする', en: 'Documents without tags are done too' },
  columns: { ja: '列の対応', en: 'Columns' },
  columnsHint: { ja: '役割のない列は、メタデータとして保存します。', en: 'Other columns are kept as metadata.' },
  sheet: { ja: 'シート', en: 'Sheet' },
  header: { ja: '見出しの行', en: 'Header row' },
  line: { ja: '行', en: 'Line' },
  none: { ja: 'なし', en: 'None' },
  fields: {
    text: { ja: '本文', en: 'Text' },
    id: { ja: '文書 ID', en: 'Id' },
    title: { ja: 'タイトル', en: 'Title' },
    kind: { ja: '文書の種類', en: 'Kind' },
    group: { ja: '患者・症例', en: 'Patient or case' },
  },
  labels: { ja: 'ガイドラインにないラベル', en: 'Labels that the guideline lacks' },
  labelsHint: {
    ja: 'タグに対応付けないラベルは、取り込みません。',
    en: 'Spans are left out unless you map their label to a tag.',
  },
  leaveOut: { ja: '取り込まない', en: 'Leave out' },
  counts: {
    added: { ja: '新しい文書', en: 'New documents' },
    annotated: { ja: 'タグを追加する登録済み文書', en: 'Existing, given tags' },
    unchanged: { ja: '登録済み（変更なし）', en: 'Here already' },
    leftOut: { ja: '対象外', en: 'Left out' },
    spans: { ja: 'タグ数', en: 'Spans' },
  },
  partial: {
    ja: 'ファイルが大きいため、先頭の部分だけを確認しました。',
    en: 'The files are long, so only their start was read.',
  },
  readAll: { ja: '最後まで確認', en: 'Read to the end' },
  sameText: (count: number) => ({
    ja: `ID は異なるものの本文が同じ文書が ${fixed(count)} 件あります。すべて取り込みます。`,
    en: `Documents that repeat another’s text under a different id: ${fixed(count)}. They are all imported.`,
  }),
  sample: { ja: '先頭の文書', en: 'The first documents' },
  notices: { ja: '修復と、取り込めない内容', en: 'Repairs, and what cannot be kept' },
  kinds: {
    repaired: { ja: '修復', en: 'Repaired' },
    'left-out': { ja: '除外', en: 'Left out' },
    warning: { ja: '注意', en: 'Warning' },
  },
  times: (count: number) => ({ ja: `${fixed(count)} 件`, en: `× ${fixed(count)}` }),
  listedLater: { ja: 'すべての項目は、インポート後に一覧できます。', en: 'All are listed after the import.' },
  history: { ja: 'これまでのインポート', en: 'Earlier imports' },
  when: { ja: '日時', en: 'When' },
  by: { ja: '実行者', en: 'By' },
  commandLine: { ja: 'コマンド', en: 'Command line' },
  noticeCount: { ja: '修復・注意', en: 'Notices' },
  report: { ja: 'インポートの結果', en: 'Import report' },
  clean: { ja: '修復も除外もありませんでした', en: 'Nothing was repaired or left out' },
  place: { ja: '場所', en: 'Place' },
  what: { ja: '内容', en: 'What happened' },
  seeDocuments: { ja: '文書を見る', en: 'See the documents' },
  another: { ja: '続けてインポート', en: 'Import more' },
} satisfies Messages;
