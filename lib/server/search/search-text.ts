import { fold } from '@/lib/core/fold';
import { mix } from '@/lib/tagger/hash';

/** A run is four ASCII characters, or two others: about equally rare in their languages. */
const RUN_WEIGHT = 4;
const MOST_BYTES = 1024;

/** Calls `visit` with two hashes for the run that starts at each place. A text's runs include those of any part of it. */
function eachHash(folded: string, visit: (hash: number) => void): void {
  for (let from = 0; from < folded.length; from++) {
    let hash = 1;
    let weight = 0;
    for (let at = from; at < folded.length && weight < RUN_WEIGHT; at++) {
      const code = folded.charCodeAt(at);
      hash = mix(hash, code);
      weight += code < 0x80 ? 1 : 2;
    }
    if (weight < RUN_WEIGHT) return;
    visit(mix(hash, 1) >>> 8);
    visit(mix(hash, 2) >>> 8);
  }
}

/** A row of "SearchText", for COPY or as parameters. Stored signatures depend on `fold` and on these hashes. */
export function searchRow(projectId: number, documentId: number, text: string) {
  const folded = fold(text);
  const bits = Buffer.alloc(Math.min(MOST_BYTES, 16 + (folded.length >> 1)));
  eachHash(folded, (hash) => {
    const bit = hash % (bits.length * 8);
    bits[bit >> 3]! |= 1 << (bit & 7);
  });
  return { documentId, projectId, signature: `\\x${bits.toString('hex')}`, folded };
}

/** SQL for whether the "SearchText" `x` holds `folded`, which the query has as `parameter`. */
export function holdsText(folded: string, parameter: string): string {
  const hashes = new Set<number>();
  eachHash(folded, (hash) => hashes.add(hash));
  const spread = [...hashes].filter((_, index) => index % Math.ceil(hashes.size / 12) === 0);
  const tests = spread.map((hash) => `get_bit(x.signature, ${hash} % (length(x.signature) * 8)) = 1`);
  // CASE fixes the order: the planner would take reading the text for the cheaper test.
  return `CASE WHEN ${tests.join(' AND ') || 'true'} THEN strpos(x.folded, ${parameter}) > 0 END`;
}
