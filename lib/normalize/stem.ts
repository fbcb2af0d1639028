import { fold, termKey } from '@/lib/core/fold';

/** Spellings of one word, which dictionaries and writers choose between freely. */
const SPELLINGS: Record<string, string> = {
  頚: '頸', 囊: '嚢', 鼡: '鼠', 腟: '膣', 彎: '弯', 瘙: '掻', 搔: '掻', 剝: '剥', 頰: '頬', 靭: '靱',
  'のう胞': '嚢胞', 'のう腫': '嚢腫', '胆のう': '胆嚢', '陰のう': '陰嚢', '心のう': '心嚢',
  'けいれん': '痙攣', '痙れん': '痙攣', 'そう痒': '掻痒', 'ぜんそく': '喘息', 'ぜん息': '喘息', '鬱': 'うつ', '眩暈': 'めまい',
  '目眩': 'めまい', '目まい': 'めまい', '障がい': '障害', '障碍': '障害', 'おう吐': '嘔吐', 'けん怠': '倦怠', '発しん': '発疹',
  'おなか': '腹', 'お腹': '腹', 'あたま': '頭', 'からだ': '体', '身体': '体', 'のど': '喉', '無い': 'ない',
  '無く': 'なく', '無かっ': 'なかっ', 'ヴ': 'ブ',
}; // prettier-ignore
const SPELLED = new RegExp(Object.keys(SPELLINGS).join('|'), 'g');

const CONTENT = String.raw`[\p{sc=Han}\p{sc=Katakana}ーa-z\d]`;
/** Words of degree and time, which come between a site and what is felt there. */
const ADVERBS =
  /とっ?ても|もの[すスごゴ]+く|すっ?ご[くい]|凄[くい]|めっちゃ|めちゃくちゃ|かなり|非常に|本当に|少し|すこし|ちょっと|ずー?っと|全然|ぜんぜん|全く|まったく|あん?まり|ほとんど|なんだか|なんか|何となく|なんとなく|やたら|いつも|なかなか|だんだん|どんどん|ひどく|急に|の(?:あたり|辺り)/g;
/** Without its grammar, `体が重い` would be the noun `体重`. */
const HEAVY_BODY = /体[がはもの]重|体重(?=[いく])/g;
const NEGATION = /(?:あり|ござい)?ません(?:でした)?|な(?:い|かった|くなっ[てた]|くなり|くなる|くて|く(?![らりるれ]))/g;
const ENDINGS =
  /(?:し|され|なり)?(?:て(?:い|き|しまい)?)?ま(?:す|した)|(?:な?ん|の)?で(?:す|した)|(?:し|され)?て(?:い?る|いた|きた|くる|しま[うっ]た?)|する|した(?![いが])|して|にな(?:る|っ[たて])|があ(?:る|り|っ[たて])|(?:ような|みたいな?)感じ|感じ|だった/g;
const ADJECTIVE =
  /(?<=[\p{sc=Han}]し?|だる|かゆ|つら|しんど|おも|わる|いた)(?:かった|くて|くな(?:る|っ[たて]|り)|い|く|さ|み)(?![らりるれ])/gu;
/** Particles, and the kana that inflect a verb, except where they begin a word that is written in kana. */
const PARTICLE = new RegExp(
  String.raw`(?<=${CONTENT})(?!がん(?!が)|はれ|はり|もたれ|もや|にぶ|でき|のぼせ|たま|つ[らっるま]|むく|むか|むず)(?:には|では|から|まで|っ[たて]|ん[だで]|[がもはのをにでたてるりむ])`,
  'gu',
);
export const HIRAGANA = /[ぁ-ゖ]/;

const MODIFIERS =
  /^(?:(?:軽度|中等度|高度|重度|軽微|少量|多量|大量|著明|両側|左側|右側|左右|[左右両])性?[のな]?|(?:mild|moderate|severe|slight|small|left|right|bilateral)\s+)+|(?:傾向|疑い|所見)$/gi;

/** A finding without its side and degree. */
export const withoutModifiers = (text: string): string => text.replace(MODIFIERS, '');

/** Two characters that no word of katakana or letters may be cut between. */
export const ONE_RUN = /^(?:[\p{sc=Katakana}ー]{2}|[a-z\d]{2})$/iu;

/** Stands for any negative ending in a stem. */
export const NOT = '¬';

/**
 * Words without their grammar, so that `頭がとても痛くて`, `頭の痛み` and `頭痛` meet. It is rough, and works because
 * phrases and queries pass through it alike. Kana keep their script, which shows where words end.
 */
export function rawStem(text: string): string {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(SPELLED, (word) => SPELLINGS[word]!);
  if (!HIRAGANA.test(plain)) return plain;
  return plain
    .replace(/(?<=\p{sc=Han})(?<!抗)がん(?!が)/gu, '癌')
    .replace(ADVERBS, '')
    .replace(HEAVY_BODY, '体おも')
    .replace(NEGATION, NOT)
    .replace(ENDINGS, '')
    .replace(ADJECTIVE, '')
    .replace(PARTICLE, '');
}

/** Without full stops, and without spaces except between words of letters. */
export const closeUp = (folded: string): string =>
  folded.replace(/[\s。・]+/g, (gap: string, at: number) =>
    /^[a-z]{2}$/.test(folded.charAt(at - 1) + folded.charAt(at + gap.length)) ? ' ' : '',
  );

/** The form in which phrases are compared: `rawStem`, in one script and closed up. */
export function stem(text: string): string {
  return closeUp(fold(rawStem(text))) || fold(text);
}

/** Folding leaves these as they are, and most rows of a dictionary hold nothing else. */
const KANJI_AND_KATAKANA = /^[一-鿿ァ-ヺー]{1,200}$/;

/** The `termKey` and the `stem` of a phrase. Those that equal it are the same string, and take no memory. */
export function formsOf(phrase: string): { key: string; stem: string } {
  if (KANJI_AND_KATAKANA.test(phrase) && phrase.search(SPELLED) < 0) return { key: phrase, stem: phrase };
  const [folded, stemmed] = [termKey(phrase), stem(phrase)];
  const key = folded === phrase ? phrase : folded;
  return { key, stem: stemmed === key ? key : stemmed };
}
