import { hashOf, mix } from './hash';
import type { Line } from './reading';

/** Words of statements about a disease at large, and of those about the patient at hand. */
const GENERAL =
  /まれ|稀|報告(?!する|した)|多い|多く|少な|一般|通常|頻度|とされ|いわれ|言われ|知られ|必要|重要|有用|べき|ことがあ|場合|近年|本邦|文献|確立|注意|であり|である|\b(?:rare|rarely|reported|reports|often|usually|common|commonly|generally|frequent|frequently|known|necessary|important|useful|should|can|may|literature|patients|cases)\b/gi;
const PARTICULAR =
  /今回|本症?例|自験|症例は|患者は|当[院科]|我々|われわれ|経験|\b(?:we|our|he|she|his|her|this case|the patient)\b/i;
const ENGLISH_PAST = /\b(?:was|were|had|showed|revealed|underwent)\b/i;
const PAST_CLAUSE = /[たっ]が|[ただ][、,。.]|[ただ]$/;
const PRESENT = /(?:[るいうすむつん]|\b(?:is|are|has|have|can|may)\b.*)[。.]?\s*$/i;
const [NO_VERB, IN_PAST, IN_PRESENT] = [0, 1, 2];

function tenseOf({ plain }: Line): number {
  if (/た[。.]?\s*$/.test(plain) || ENGLISH_PAST.test(plain)) return IN_PAST;
  return PRESENT.test(plain) ? IN_PRESENT : NO_VERB;
}

/**
 * For each line, features of its part in the document, of which the first is its tense. A case is told in the past
 * tense between an opening and a discussion in the present, which sets a disease at large apart from the patient's own.
 */
export function discourseFeatures(lines: readonly Line[]): number[][] {
  const tenses = lines.map(tenseOf);
  const [firstPast, lastPast] = [tenses.indexOf(IN_PAST), tenses.lastIndexOf(IN_PAST)];
  const isStory = Number(tenses.filter((tense) => tense === IN_PAST).length * 5 >= lines.length);
  const opening = lines.findIndex(({ patterns }) => patterns.some(({ label }) => label === hashOf('age')));
  return lines.map(({ plain, patterns }, i) => {
    const tense = mix(tenses[i]!, isStory);
    const general = plain.match(GENERAL) ?? [];
    const count = Math.min(3, general.length);
    const particular = Number(PARTICULAR.test(plain));
    const stage = mix(Number(i < firstPast) + 2 * Number(i > lastPast), Number(i < opening));
    const facts = Number(patterns.length > 0) + 2 * Number(PAST_CLAUSE.test(plain) || ENGLISH_PAST.test(plain));
    const values = [
      tense,
      mix(tense, count),
      mix(tense, particular),
      mix(tense, stage),
      mix(tense, facts),
      mix(mix(tense, particular), Math.min(1, count)),
      mix(tense, tenses[i - 1] ?? 3),
      mix(tense, tenses[i + 1] ?? 3),
      mix(count, particular),
    ];
    return [
      ...values.map((value, template) => mix(300 + template, value)),
      ...general.map((word) => mix(320, hashOf(word.toLowerCase()))),
    ];
  });
}
