import type { Messages } from './locale';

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
      ja: '同じ ID と本文の文書が先にあるため、こちらのスパンと項目は取り込みません。',
      en: 'An earlier document has this id and text. The spans and fields of this copy are left out.',
    },
    'no-such-document': {
      ja: 'この ID の文書がプロジェクトにないため、候補は取り込みません。',
      en: 'The project has no document with this id, so its suggestions are left out.',
    },
    'has-answers': {
      ja: 'この文書には正解があるため、候補は取り込みません。',
      en: 'This document has answers already, so its suggestions are left out.',
    },
    'fields-differ': {
      ja: 'タイトル、種類、グループ、メタデータのいずれかが登録済みの内容と異なります。登録済みの内容を残します。',
      en: "The title, kind, group or metadata differs from the project's copy, which stays as it is.",
    },
    'spans-differ': {
      ja: '登録済みのスパンと異なります。登録済みのスパンを残します。',
      en: "The spans differ from the project's, which stay as they are.",
    },
    'not-in-corpus': {
      ja: 'この ID は正解付き文書か練習用の文書のものです。スパンは取り込みません。',
      en: 'This id belongs to a gold or practice document, so the spans are left out.',
    },
    'work-begun': {
      ja: 'この文書は作業が始まっているため、スパンは取り込みません。作業者の作業としてなら取り込めます。',
      en: "Work on this document has begun, so the spans are left out. They can come in as an annotator's work.",
    },
  },
  badBundle: {
    ja: 'アップロードの内容がファイルの一覧と一致しません。もう一度アップロードしてください。',
    en: 'The upload does not match its list of files. Upload it again.',
  },
} satisfies Messages;
