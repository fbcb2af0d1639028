import type { Messages } from './locale';

/** What a format cannot carry, by the names in `FORMAT_LOSSES`. Each reads well with a count after it. */
export const lossMessages = {
  id: { en: 'Document ids', ja: '文書 ID' },
  title: { en: 'Titles', ja: 'タイトル' },
  kind: { en: 'Kinds of document', ja: '文書の種類' },
  group: { en: 'Groups', ja: '患者・症例' },
  metadata: { en: 'Metadata', ja: 'メタデータ' },
  concepts: { en: 'Links to concepts', ja: '標準病名' },
  correction: { en: 'Corrections of typos', ja: '誤字の訂正表記' },
  values: { en: 'Attribute values, such as certainty', ja: '確信度などの属性値' },
  'white-space': { en: 'Spaces and line breaks', ja: '空白と改行' },
  'untagged-text': { en: 'Text outside the spans', ja: 'タグのない部分の本文' },
  'pending-sentences': { en: 'Sentences with a Pending span', ja: '保留タグを含む文' },
  'unfinished-sentences': { en: 'Sentences with a span that lacks its attribute', ja: '属性が未入力のタグを含む文' },
  'unfinished-spans': {
    en: 'Tags of spans that lack their attribute, which are written as Pending',
    ja: '属性が未入力のタグの種類（保留として出力）',
  },
  'repeated-text': { en: 'Documents whose text is already in another split', ja: '同じ本文が別の分割にすでにある文書' },
} satisfies Messages;

export const formatMessages = {
  text: { en: 'Plain text', ja: 'テキスト' },
  table: { en: 'Table (CSV, TSV, xlsx)', ja: '表（CSV・TSV・xlsx）' },
  xml: { en: 'XML corpus', ja: 'XML コーパス' },
  medtxt: { en: 'MedTxt XML', ja: 'MedTxt 形式の XML' },
  jsonl: { en: 'JSON Lines', ja: 'JSON Lines' },
  huggingface: { en: 'Hugging Face dataset', ja: 'Hugging Face データセット' },
  conll: { en: 'CoNLL', ja: 'CoNLL' },
  spacy: { en: 'spaCy', ja: 'spaCy' },
  brat: { en: 'brat', ja: 'brat' },
  'label-studio': { en: 'Label Studio', ja: 'Label Studio' },
  doccano: { en: 'doccano', ja: 'doccano' },
  csv: { en: 'Span list (CSV)', ja: 'タグ一覧（CSV）' },
} satisfies Messages;
