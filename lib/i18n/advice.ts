import type { Localized, Messages } from './locale';

/** Advice names tags and values, and never quotes the document. */
export const adviceMessages = {
  noPartner: (tag: string, partner: string) => ({
    ja: `この ${tag} に対応する ${partner} が同じ文にありません。付け忘れがないか確認してください。`,
    en: `This ${tag} has no ${partner} in its sentence. Check whether one is missing.`,
  }),
  contradiction: (attribute: Localized, chosen: string, proposed: string) => ({
    ja: `${attribute.ja}が ${chosen} になっていますが、述語からは ${proposed} と読めます。`,
    en: `${attribute.en} is ${chosen}, but the predicate reads as ${proposed}.`,
  }),
} satisfies Messages;
