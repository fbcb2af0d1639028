// Made-up report sentences whose terms follow Zipf's law: a few are everywhere, and most are rare.
import { loadStarterBank } from '@/lib/normalize/starter';
import { inline } from '@/tests/support/inline';

export const SPANS_A_SENTENCE = 5;

const words = (list: string) => list.split(' ');
const join = (first: string[], second: string[]) => first.flatMap((a) => second.map((b) => a + b));

const SITES = join(words(' 右 左 両側'), words('肺 肺上葉 肺下葉 肺尖 肺門 胸膜 胸腔 気管支 副腎 腎 肋骨 鎖骨上窩'));
const TESTS = words('胸部CT 造影CT 胸部X線 PET-CT MRI 気管支鏡 生検 超音波検査');
const CHANGES = words('増大 縮小 著変なし 消失 出現 やや増悪 改善');
const QUALIFIERS = words(' 急性 慢性 多発 陳旧性 再発性 限局性 びまん性 続発性 特発性 薬剤性 術後 放射線性 高度 軽度');
const CERTAINTIES = words('positive positive positive negative negative suspicious');

/** Gives a function that writes one sentence, with its spans. */
export function sentenceWriter(random: () => number) {
  const phrases = [...new Set(loadStarterBank().rows.map(({ phrase }) => phrase))];
  const diseases = join(QUALIFIERS, ['結節', ...phrases.filter((phrase) => /^[\p{L}]{2,9}$/u.test(phrase))]);
  const rank = (count: number) => Math.floor((count + 1) ** random());
  const pick = (list: string[]) => list[rank(list.length) - 1]!;
  return () => {
    const site = `<A>${pick(SITES)}</>`;
    const size = `<F>径${rank(150)}mm</>`;
    const disease = `<D ${CERTAINTIES[Math.floor(random() * CERTAINTIES.length)]}>${pick(diseases)}</>`;
    return inline(
      random() < 0.5
        ? `<TIMEX3 DATE>${rank(900)}日前</>の<T-test executed>${pick(TESTS)}</>では、${site}に${size}の${disease}について記載があります。\n`
        : `${site}に見られる${size}の${disease}は、以前の<T-test executed>${pick(TESTS)}</>と比べて<C>${pick(CHANGES)}</>です。\n`,
    );
  };
}
