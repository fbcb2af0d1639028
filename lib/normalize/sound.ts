/** Each kana's consonant. Vowels, glides and ル, which often stands for a silent letter, have none. */
const CONSONANTS = new Map(
  Object.entries({
    k: 'カキクケコ', g: 'ガギグゲゴジ', s: 'サシスセソザズゼゾチツ', t: 'タテト', d: 'ダデド', n: 'ナニヌネノン',
    f: 'ハヒフヘホ', b: 'バビブベボ', p: 'パピプペポ', m: 'マミムメモ', r: 'ラリレロ',
  }).flatMap(([consonant, kana]) => [...kana].map((one) => [one, consonant] as const)),
); // prettier-ignore

const LETTERS: [RegExp, string][] = [
  [/(.)\1/g, '$1'],
  [/t?sch|sh|tz|ts|c(?=[eiy])|z/g, 's'],
  [/ph/g, 'f'],
  [/ck|ch|[cq]/g, 'k'],
  [/x/g, 'ks'],
  [/(?<![aeiou]|^)h|h(?![aeiouy])/g, ''],
  [/[lr](?![aeioy])/g, ''],
  [/m(?=[bp])/g, 'n'],
  [/dt/g, 't'],
  [/h/g, 'f'],
  [/l/g, 'r'],
  [/j/g, 'g'],
  [/v/g, 'b'],
  [/[aeiouwy]/g, ''],
];

/** The consonants of a folded word of letters or katakana, by which `gerstmann` and `ゲルストマン` meet. */
export function soundOf(word: string): string {
  if (word < '\x7f') return LETTERS.reduce((sound, [letters, as]) => sound.replace(letters, as), word);
  let sound = '';
  for (const kana of word) sound += CONSONANTS.get(kana) ?? '';
  return sound;
}
