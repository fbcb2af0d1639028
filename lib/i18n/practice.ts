import type { Messages } from './locale';

/** What went wrong in an exercise. The manual's section, shown beside it, says why. */
export const mistakeMessages = {
  missed: (words: string, tag: string) => ({
    ja: `「${words}」に ${tag} が付いていません。`,
    en: `“${words}” needs the tag ${tag}.`,
  }),
  extra: (words: string) => ({ ja: `「${words}」にはタグを付けません。`, en: `“${words}” takes no tag.` }),
  tag: (words: string, given: string, right: string) => ({
    ja: `「${words}」は ${given} ではなく ${right} です。`,
    en: `“${words}” is ${right}, not ${given}.`,
  }),
  value: (words: string, attribute: string, right: string, cue?: string) => ({
    ja: `「${words}」の ${attribute} は ${right} です。${cue ? `「${cue}」が決め手です。` : ''}`,
    en: `The ${attribute} of “${words}” is ${right}.${cue ? ` “${cue}” decides it.` : ''}`,
  }),
  noValue: (words: string, attribute: string) => ({
    ja: `「${words}」には ${attribute} を付けません。`,
    en: `“${words}” takes no ${attribute}.`,
  }),
  edges: (given: string, right: string) => ({
    ja: `範囲は「${given}」ではなく「${right}」です。`,
    en: `The span is “${right}”, not “${given}”.`,
  }),
  split: (words: string, tag: string) => ({
    ja: `「${words}」は分けずに、全体で一つの ${tag} にします。`,
    en: `“${words}” is one ${tag}. Do not divide it.`,
  }),
  merged: (parts: string[]) => ({
    ja: `${parts.map((part) => `「${part}」`).join('')}には、それぞれ別にタグを付けます。`,
    en: `Tag each of these by itself: ${parts.map((part) => `“${part}”`).join(', ')}.`,
  }),
} satisfies Messages;
