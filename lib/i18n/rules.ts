import type { Messages } from './locale';

export const ruleMessages = {
  overlap: (a: string, b: string) => ({
    en: `${a} overlaps ${b}. A character can belong to one tag only.`,
    ja: `${a} が ${b} と重なっています。1 つの文字に付けられるタグは 1 つだけです。`,
  }),
  nothingLeft: (tag: string, stronger: string) => ({
    en: `${stronger} takes priority here, so no words are left for ${tag}.`,
    ja: `ここでは ${stronger} が優先されるため、${tag} を付けられる語が残りません。`,
  }),
  required: (tag: string, attribute: string, values: string) => ({
    en: `${tag} needs its ${attribute}. Choose one of: ${values}.`,
    ja: `${tag} には ${attribute} が必要です。${values} から選んでください。`,
  }),
  unknownAttribute: (tag: string, attribute: string) => ({
    en: `${tag} has no attribute "${attribute}".`,
    ja: `${tag} に属性「${attribute}」はありません。`,
  }),
  unknownValue: (attribute: string, value: string, values: string) => ({
    en: `"${value}" is not a value of ${attribute}. Choose one of: ${values}.`,
    ja: `「${value}」は ${attribute} の値ではありません。${values} から選んでください。`,
  }),
  noConcept: (tag: string) => ({
    en: `This ${tag} span cannot be linked to a concept.`,
    ja: `この ${tag} には標準病名を対応付けられません。`,
  }),
  tnm: (attribute: string) => ({
    en: `A TNM stage takes no ${attribute}. Leave it empty.`,
    ja: `TNM 分類には ${attribute} を付けません。空欄にしてください。`,
  }),
  unknownTag: (tag: string, tags: string) => ({
    en: `"${tag}" is not a tag of this guideline. Use one of: ${tags}.`,
    ja: `「${tag}」はこのガイドラインのタグではありません。${tags} のいずれかを使ってください。`,
  }),
  extent: (start: number, end: number) => ({
    en: `${start}–${end} is not a run of whole characters in this document.`,
    ja: `${start}–${end} は、この文書の文字の区切りに合っていません。`,
  }),
  blank: { en: 'Select some words first.', ja: '先に語句を選択してください。' },
  clash: {
    en: 'This span was changed elsewhere in the meantime, so the edit was not applied.',
    ja: 'このタグは別の場所で先に変更されたため、編集は適用されませんでした。',
  },
} satisfies Messages;
