import type { Messages } from './locale';

/** The words of the sheet for a doctor. Its reader knows columns and answers by these words, in either language. */
export const sheetMessages = {
  fileName: { ja: '質問票', en: 'questions' },
  columns: {
    term: { ja: '用語', en: 'Term' },
    count: { ja: '件数', en: 'Count' },
    sentences: { ja: '用例', en: 'Sentences' },
    question: { ja: '質問', en: 'Question' },
    clues: { ja: '参考情報', en: 'Clues' },
    answer: { ja: '回答', en: 'Answer' },
    value: { ja: '属性', en: 'Value' },
    concept: { ja: '標準病名', en: 'Concept' },
    code: { ja: 'ICD-10', en: 'ICD-10' },
    note: { ja: 'コメント', en: 'Note' },
    id: { ja: 'ID（変更しないでください）', en: 'ID (do not change)' },
  },
  valueHint: { ja: '任意。空欄なら文脈から判定します', en: 'Optional. If empty, it is read from each sentence' },
  notAnEntity: { ja: '対象外', en: 'Not an entity' },
  noTag: { ja: 'タグなし', en: 'No tag' },
  none: { ja: 'なし', en: 'None' },
  leavePending: { ja: '保留のまま', en: 'Leave as Pending' },
  asksConcept: { ja: '標準病名を教えてください。', en: 'Which concept is this?' },
  guess: { ja: '作業者の候補', en: "Annotator's guess" },
  elsewhere: { ja: 'ほかの箇所', en: 'Elsewhere' },
  dictionary: { ja: '辞書', en: 'Dictionary' },
  noHeader: {
    ja: '見出し行が見つかりません。「回答」の列と、「ID」または「用語」の列が必要です。',
    en: 'No header row was found. It needs the column "Answer", and "ID" or "Term".',
  },
  tooManyRows: (most: number) => ({
    ja: `回答が上限の ${most} 行を超えています。`,
    en: `There are more answers than the limit of ${most}.`,
  }),
  noAnswer: { ja: '「回答」が空欄です。', en: 'The answer is empty.' },
  unknownAnswer: (cell: string) => ({
    ja: `回答「${cell}」を読み取れません。タグ名、「対象外」、「保留のまま」のいずれかを記入してください。`,
    en: `The answer "${cell}" is not a tag, "Not an entity" or "Leave as Pending".`,
  }),
  unknownValue: (cell: string) => ({
    ja: `属性「${cell}」は、この回答には使えません。`,
    en: `The value "${cell}" does not go with this answer.`,
  }),
  codesWithoutConcepts: {
    ja: 'ICD-10 の数が標準病名の数と合いません。複数あるときは「;」で区切ってください。',
    en: 'There must be one ICD-10 code for each concept. Separate several with ";".',
  },
  tooLong: {
    ja: '長すぎます。上限は、コメント 2,000 文字、標準病名 300 文字、ICD-10 100 文字です。',
    en: 'It is too long. The limits are 2,000 characters for a note, 300 for concepts and 100 for codes.',
  },
  notOpen: {
    ja: '未回答の質問の中に見つかりません。回答済みか、別のプロジェクトの質問です。',
    en: 'It is not among the open questions. It has been settled, or belongs to another project.',
  },
  otherTerm: {
    ja: 'ID が別の用語のものです。一部の列だけを並べ替えていないか確認してください。',
    en: 'Its ID belongs to another term. Were some columns sorted without the rest?',
  },
  contradicts: {
    ja: '同じ箇所について、別の行に異なる回答があります。',
    en: 'Another row answers the same occurrence differently.',
  },
} satisfies Messages;
