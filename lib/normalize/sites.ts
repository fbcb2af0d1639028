import { fold } from '@/lib/core/fold';

/** Each line is one organ or region, by the words for it and for its parts. */
const REGIONS = `
肺 上葉 中葉 下葉 舌区 気管支 気管 lung pulmonary bronch
胸膜 胸腔 胸水 pleura
縦隔 肺門 mediastin hilar
リンパ節 lymph
心 冠動脈 heart cardi
大動脈 aort
胸部 胸壁 胸 chest
乳房 乳腺 乳癌 breast
食道 esophag
胃 心窩部 stomach gastric
十二指腸 duoden
小腸 空腸 回腸
大腸 結腸 直腸 盲腸 虫垂 colon rect
肝 liver hepat
胆 gallbladder biliary
膵 pancrea
脾 spleen splen
副腎 adrenal
腎 kidney renal
尿管 膀胱 尿道 bladder
前立腺 prostat
精巣 陰嚢
子宮 uter
卵巣 ovar
腹部 腹腔 腹膜 腹壁 腹 abdom periton
脳 髄膜 下垂体 brain cerebr
脊髄
頭部 頭 head
顔面 顔 face
眼 網膜 角膜 結膜 eye
耳下腺 顎下腺
耳
鼻
口腔 口唇 舌 歯
咽頭 喉頭 扁桃 喉 throat
甲状腺 thyroid
頸部 頚部 首 neck
骨 椎 bone vertebra
関節 膝 肘 肩 joint
上肢 上腕 前腕 腕 手
下肢 大腿 下腿 脚 足 leg
背部 背中 腰
皮膚 皮下 skin`;

const regions = new Map(
  fold(REGIONS)
    .trim()
    .split('\n')
    .flatMap((line, region) => line.split(' ').map((word) => [word, region] as const)),
);
/** Each line is an area, and then what lies in it. A term for the one does not contradict a sentence about the other. */
const AREAS = `
胸部 肺 胸膜 縦隔 心 大動脈 乳房 食道 リンパ節 骨 皮膚
腹部 胃 十二指腸 小腸 大腸 肝 胆 膵 脾 副腎 腎 尿管 子宮 卵巣 大動脈 リンパ節 皮膚
頭部 脳 顔面 骨 皮膚
顔面 眼 鼻 口腔 皮膚
頸部 咽頭 甲状腺 リンパ節 骨 皮膚
縦隔 リンパ節 肺
肺 胸膜
上肢 関節 骨 皮膚
下肢 関節 骨 皮膚
背部 骨 脊髄 皮膚`;
const related = new Set(
  fold(AREAS)
    .trim()
    .split('\n')
    .map((line) => line.split(' ').map((word) => regions.get(word)))
    .flatMap(([area, ...parts]) => parts.flatMap((part) => [`${area} ${part}`, `${part} ${area}`])),
);
/** Words that hold a site's character and name no site. */
const NOT_SITES = ['中心', '求心', '同心', '偏心', '心配', '悪心', '手術', '不足', '満足', '乳頭', '頭側', '腹側'];
const WORDS = [...regions.keys(), ...NOT_SITES].sort((a, b) => b.length - a.length);
const SITE = new RegExp(WORDS.map((word) => (/^[a-z]/.test(word) ? `\\b${word}` : word)).join('|'), 'g');

export interface Site {
  word: string;
  /** The same for all words of one organ. */
  region: number;
}

/** The body sites that `text` names, left to right. */
export function sitesIn(text: string): Site[] {
  return [...fold(text).matchAll(SITE)].flatMap(([word]) => {
    const region = regions.get(word);
    return region === undefined ? [] : [{ word, region }];
  });
}

/** 1 if the two name a common organ, -1 if they name only unrelated ones, and otherwise 0. */
export function siteAgreement(a: readonly Site[], b: readonly Site[]): number {
  if (a.length === 0 || b.length === 0) return 0;
  if (a.some(({ region }) => b.some((other) => other.region === region))) return 1;
  return a.some(({ region }) => b.some((other) => related.has(`${region} ${other.region}`))) ? 0 : -1;
}
