import type { Localized, Messages } from './locale';

export const suggestionMessages = {
  remoteFailed: (cause: Localized) => ({
    ja: `外部タガーを利用できません。${cause.ja}`,
    en: `The HTTP tagger cannot be used. ${cause.en}`,
  }),
  remoteStatus: (status: number) => ({
    ja: `ステータス ${status} が返されました。`,
    en: `It answered with status ${status}.`,
  }),
  remoteUnreachable: (cause: string) => ({ ja: `応答がありません（${cause}）。`, en: `It did not answer (${cause}).` }),
  remoteShape: {
    ja: '応答は、送った文書ごとに同じ id と text を含む JSONL にしてください。',
    en: 'It must answer in JSONL, with the same id and text for each document that it was sent.',
  },
  tooFewGroups: {
    ja: '評価には、提出済みまたはタグ付きの文書が 2 グループ（患者・症例）以上必要です。',
    en: 'The experiment needs submitted or tagged documents from at least two groups (patients or cases).',
  },
} satisfies Messages;
