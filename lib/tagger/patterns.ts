const NUMBER = String.raw`\d+(?:[.,]\d+)*`;
const RANGE = String.raw`${NUMBER}(?: ?(?:[-~×xX*/]|to|から) ?${NUMBER}){0,2}`;
const COUNT = String.raw`(?:${RANGE}|[一二三四五六七八九十数半]+|several|a few|an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve)`;
const ORDINAL = String.raw`(?:\d+(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|next|following|same|previous)`;
const PERIOD_JA = String.raw`(?:年|[ヶケかカヵ箇]月|週間?|日|時間|分|秒)半?`;
const PERIOD_EN = String.raw`(?:year|month|week|day|hour|minute|second)s?`;
const MONTH = String.raw`(?:January|February|March|April|May|June|July|August|September|October|November|December)`;
const YEAR = String.raw`(?:(?:平成|昭和|令和|[HSR])? ?(?:[\dX]{1,4}|元)(?: ?[-+] ?\d+)?|[同昨翌本今前去])`;
const DAY = String.raw`(?:[\dXYZ]{1,2}日|[上中下初]旬|末)`;
const ABOUT_EN = String.raw`(?:(?:about|approximately|around|nearly|over) )?`;
const MASS = String.raw`(?:[mμunp]?g|㎎|m?l|m?Eq|I?U|単位|units?|錠|tablets?)`;
const OCCASION = String.raw`(?:入院|退院|来院|受診|初診|手術|術|治療|投与|発症|搬送|診断|移植|切除|内服|出生|生)(?:開始|終了|中止)?`;

const SOURCES = {
  date: [
    String.raw`(?:${YEAR}年 ?(?:[\dXY]{1,2}月 ?${DAY}?)?|[\dXY同翌]{1,2}月 ?${DAY}?)(?:頃|ごろ)?`,
    String.raw`(?:19|20)[\dX]{2}[/.-]\d{1,2}(?:[/.-]\d{1,2})?`,
    String.raw`(?:(?:early|late|mid)[- ])?(?:\d{1,2} )?${MONTH}(?: \d{1,2}(?:st|nd|rd|th)?(?!\d))?(?:(?:,| of)? (?:(?:19|20)[\dX]{2}|the \w+ year))?`,
  ],
  relative: [
    String.raw`約?${COUNT} ?${PERIOD_JA}間?(?:以上|ほど|程)?(?:前|後|目)`,
    String.raw`${ABOUT_EN}${COUNT} ${PERIOD_EN} (?:ago|later|earlier|before|after|prior|previously)`,
  ],
  duration: [String.raw`約?${COUNT} ?${PERIOD_JA}間?(?:以上|程度)?`, `${ABOUT_EN}${COUNT}[ -]${PERIOD_EN}`],
  clock: [String.raw`(?:午前|午後)?\d{1,2}(?:時(?!間)(?:\d{1,2}分|半)?|:\d\d(?: ?[ap]\.?m)?)(?:頃)?`],
  age: [
    String.raw`${RANGE} ?(?:歳|才|代)(?:代|台|時|頃)?(?:前半|後半)?`,
    String.raw`\d+[- ](?:year|month)s?[- ](?:old|of age)|(?:the )?aged? (?:of )?\d+|(?:his|her) \d0'?s`,
  ],
  frequency: [
    String.raw`(?:\d*[日週月年]に? ?)\d+回|${COUNT}${PERIOD_JA}(?:毎|ごと|おき)|\d+回/[日週月]`,
    String.raw`(?:once|twice|${COUNT} times) (?:daily|(?:a|per) ${PERIOD_EN})|every (?:${COUNT} |other )?${PERIOD_EN}`,
  ],
  course: [
    String.raw`${COUNT} ?(?:コース|クール|サイクル|回)目?(?:施行|終了|投与)?[後時]?`,
    String.raw`(?:${COUNT}|${ORDINAL}) (?:course|cycle|dose|session)s?`,
  ],
  clinical: [
    String.raw`${OCCASION}直?(?:[前後時中]|当日|翌日|から)(?:約|第)?(?:${COUNT} ?病?${PERIOD_JA}[目後]?)?|${OCCASION}約?${COUNT}${PERIOD_JA}[目前後]|第?\d+ ?病日目?|POD ?\d+`,
    String.raw`${ORDINAL} (?:postoperative |hospital )?day|(?:postoperative |hospital )?day \d+`,
    String.raw`(?:${COUNT} ${PERIOD_EN} )?(?:after|before|during|at|on|upon) (?:the )?(?:time of )?(?:surgery|operation|admission|discharge|treatment|onset|hospitalization)`,
  ],
  size: [
    String.raw`(?:最大径?|長径|短径|直径|径)?約? ?${RANGE} ?(?:[mc]m|㎜|㎝)(?![a-z])(?: ?[×x] ?${NUMBER} ?[mc]m)*(?:大|程度|以下|以上|未満|超|弱|強|径)?`,
    String.raw`${ABOUT_EN}${RANGE} ?[mc]m in (?:size|diameter|length)|(?:about|approximately) ${RANGE} ?[mc]m`,
  ],
  dose: [String.raw`${RANGE} ?${MASS}(?: ?/ ?(?:日|回|週|day|body|kg|m2|hr?|min|分))*(?![a-z/])`],
  value: [
    String.raw`[-<>]?${RANGE}万?(?: ?[×x] ?10\^?\d)? ?(?:${MASS}?(?:m?mol|mIU)? ?/ ?(?:[dmμu]?l|mm3|分|min)|%|℃|°C?|度|mmHg|Torr|bpm|倍|kg|回/分)`,
    String.raw`\( ?[-+±] ?\)|\d\+`,
  ],
  segment: [String.raw`(?<![a-z])(?:[SB]\d{1,2}[a-c]?(?: ?[+/] ?\d{1,2}[a-c]?)*|(?:Th|[CL])\d{1,2}|#\d{1,2}[RL]?)`],
  stage: [String.raw`[cp]?-?(?:stage|ステージ|grade) ?(?:[0-4]|[IVⅠ-Ⅳ]{1,3})[A-C]?\d?`],
};

/** Dates, doses, values and the like in a sentence's plain form. What each kind means for a tag is learned. */
export const PATTERNS = Object.entries(SOURCES).flatMap(([kind, sources]) =>
  sources.map((source) => ({ kind, pattern: new RegExp(source, 'gi') })),
);
