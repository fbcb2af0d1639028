import { seededRandom } from '@/lib/tagger/hash';

const SITES = ['右肺上葉', '左肺下葉', '縦隔', '肝', '左副腎'];
const FINDINGS = ['結節', '腫瘤', '石灰化', '嚢胞', '浸潤影'];
const ENDINGS = [
  ['positive', 'を認めます'],
  ['negative', 'は認めません'],
  ['suspicious', 'を疑います'],
];

/** Small reports in the tests' shorthand, each with a text of its own. `ポポ` is a feature that no lexicon knows. */
export function reports(count: number, seed = 1): string[] {
  const random = seededRandom(seed);
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)]!;
  const sentence = () => {
    const [certainty, ending] = pick(ENDINGS);
    return `<A>${pick(SITES)}</>に<D ${certainty}>${pick(FINDINGS)}</>${ending}。`;
  };
  return Array.from(
    { length: count },
    (_, n) => `No.${seed}-${n}\n${sentence()}${sentence()}全体に<F>ポポ</>です。${sentence()}`,
  );
}
