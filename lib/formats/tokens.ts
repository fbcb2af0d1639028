import { LRUCache } from 'lru-cache';

export type TokenUnit = 'char' | 'word';

const KANA_KANJI = '\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}';
/** Python also splits on some control characters, so no token holds any. */
const VISIBLE = '[^\\s\\p{Cc}]';
const CHARACTER = `${VISIBLE}(?:[\\p{M}\\p{Emoji_Modifier}ﾞﾟ]|\\u200d${VISIBLE}?){0,30}`;
const CHARACTERS = new RegExp(CHARACTER, 'gu');
const LETTER = `(?![${KANA_KANJI}])[\\p{L}\\p{N}]\\p{M}{0,30}`;
const WORDS = new RegExp(
  `((?:(?=\\p{L})[${KANA_KANJI}]\\p{M}{0,30}){1,200})|(?:${LETTER}|(?<=\\p{Nd})[.,．](?=\\p{Nd})){1,200}|${CHARACTER}`,
  'gu',
);
/** Text in which every UTF-16 unit is a character of its own. */
const SIMPLE = /^[!-~、-〕ぁ-ゖァ-ー一-鿿！-ﾝ]*$/;

const segmenter = new Intl.Segmenter('ja', { granularity: 'word' });
const segmented = new LRUCache<string, string[]>({
  max: 50_000,
  memoMethod: (run) => Array.from(segmenter.segment(run), ({ segment }) => segment),
});

/** The tokens of `words`, in order. Together they hold all of it but the white space. */
export function tokensOf(words: string, unit: TokenUnit): string[] {
  if (unit === 'char') return SIMPLE.test(words) ? words.split('') : (words.match(CHARACTERS) ?? []);
  const tokens: string[] = [];
  WORDS.lastIndex = 0;
  for (let found; (found = WORDS.exec(words));) {
    // The copy keeps the cache from holding on to the whole document.
    if (found[1] && found[1].length > 1)
      tokens.push(...(segmented.get(found[1]) ?? segmented.memo(structuredClone(found[1]))));
    else tokens.push(found[0]);
  }
  return tokens;
}
