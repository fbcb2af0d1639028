import type { TaggedDocument } from '@/lib/core/document';
import { inline } from '@/tests/support/inline';

const SENTENCES =
  '<TIMEX3 DATE>前回</>の<T-test executed>胸部CT</>と比較しました。<A>右肺上葉</>に<F>径12mm</>の<D positive>結節影</>を認め、<C>やや増大</>しています。<A>縦隔</>に明らかな<D negative>リンパ節腫大</>や<D negative>胸水</>はなく、<D suspicious>原発性肺癌</>を疑います。\n';

/** Documents of 40 spans, each with a text of its own. */
export function* corpus(count: number): Generator<TaggedDocument> {
  const { text, spans } = inline(SENTENCES.repeat(4));
  const marks = spans.map(({ id, origin, ...mark }) => mark);
  for (let n = 0; n < count; n++) yield { id: `report-${n}`, text: `${text.value}No. ${n}`, spans: marks };
}
