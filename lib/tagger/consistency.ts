import { advise } from '@/lib/core/advice';
import { proposeValue } from '@/lib/core/cues';
import { termKey } from '@/lib/core/fold';
import type { Guideline } from '@/lib/core/guideline';
import { overlapping, sameExtent, type Mark } from '@/lib/core/spans';
import type { Extent, Text } from '@/lib/core/text';
import type { Census, Deviation } from './consistency-census';
import type { Disagreement } from './disagreements';
import { hashOf } from './hash';

export const FINDING_KINDS = ['tag', 'edges', 'missed', 'spurious', 'value'] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

/** Who speaks for a proposal. */
export interface Reasons {
  /** How the same words are tagged across the corpus. */
  corpus?: Deviation['counts'];
  /** The predicate or heading that gives another value. */
  cue?: Extent;
  /** The confidence of a model that never saw the document. */
  model?: number;
}

/** A likely mistake. Its extent holds both the spans that stand there and those proposed. */
export interface Finding extends Extent {
  key: string;
  kind: FindingKind;
  /** What should stand there instead. A mark without a value keeps the one it has, or takes its sentence's. */
  proposal: Mark[];
  reasons: Reasons;
  /** From 0 to 1. It orders findings, and is no probability. */
  score: number;
  /** A hash of the words and the change, which findings of one sort share. */
  sort: number;
}

const LEAST_SCORE = 0.2;
/** What each source's word is worth at best. */
const TRUST = { corpus: 0.9, cue: 0.5, model: 0.8 };
/** How far each earlier finding of the same sort lowers the next: what is done again and again is a habit, not a slip. */
const REPEAT = 0.25;

/** What stands at `extent`. It changes when those spans do, which ends a finding and a dismissal alike. */
export function standingKey(guideline: Guideline, spans: readonly Mark[], extent: Extent): string {
  const met = overlapping(spans, extent);
  if (!met.length) return `${extent.start} ${extent.end}`;
  const described = met.map((span) => `${span.start} ${span.end} ${span.tag} ${guideline.valueOf(span) ?? ''}`);
  return `${met[0]!.start} ${met.at(-1)!.end} ${hashOf(described.join())}`;
}

const hull = (extents: readonly Extent[]): Extent => ({
  start: Math.min(...extents.map(({ start }) => start)),
  end: Math.max(...extents.map(({ end }) => end)),
});

function kindOf(standing: readonly Mark[], proposal: readonly Mark[]): FindingKind {
  if (!standing.length) return 'missed';
  if (!proposal.length) return 'spurious';
  if (standing.length !== proposal.length || standing.some((span, i) => !sameExtent(span, proposal[i]!)))
    return 'edges';
  return standing.some(({ tag }, i) => tag !== proposal[i]!.tag) ? 'tag' : 'value';
}

function strength({ corpus, cue, model }: Reasons): number {
  const share = corpus ? corpus.usual / (corpus.total + 2 * corpus.same - 1) : 0;
  return 1 - (1 - TRUST.corpus * share) * (1 - (cue ? TRUST.cue : 0)) * (1 - TRUST.model * (model ?? 0) ** 2);
}

interface Claim {
  at: Extent;
  proposal: Mark[];
  reasons: Reasons;
}

function cueClaims(guideline: Guideline, text: Text, spans: readonly Mark[]): Claim[] {
  return advise(guideline, text, spans).flatMap(({ kind, span }) => {
    if (kind !== 'contradicts-predicate') return [];
    const { value, cue } = proposeValue(guideline, text, span, spans)!;
    const attributes = { [guideline.attributeOf(span.tag)!.name]: value };
    return { at: span, proposal: [{ ...span, attributes }], reasons: { cue } };
  });
}

/** Claims narrowed to the spans that they would change, with those that propose the same change made one. */
function mergeClaims(guideline: Guideline, spans: readonly Mark[], claims: readonly Claim[]) {
  const merged = new Map<string, Omit<Finding, 'key' | 'score' | 'sort'> & { change: string }>();
  for (const { at, proposal: whole, reasons } of claims) {
    const agree = (span: Mark, mark: Mark) =>
      sameExtent(span, mark) &&
      span.tag === mark.tag &&
      [undefined, guideline.valueOf(span)].includes(guideline.valueOf(mark));
    const met = overlapping(spans, at);
    const changed = [
      ...met.filter((span) => !whole.some((mark) => agree(span, mark))),
      ...whole.filter((mark) => !met.some((span) => agree(span, mark))),
    ];
    if (!changed.length) continue;
    const extent = hull(changed);
    const standing = overlapping(spans, extent);
    const proposal = overlapping(whole, extent).map(({ start, end, tag, attributes }) => ({
      start,
      end,
      tag,
      attributes,
    }));
    // A Pending span has its own queue.
    if ([...standing, ...proposal].some(({ tag }) => tag === guideline.pendingTag)) continue;
    const kind = kindOf(standing, proposal);
    const change = proposal
      .map((mark) => [
        mark.start - extent.start,
        mark.end - extent.start,
        mark.tag,
        kind === 'value' && guideline.valueOf(mark),
      ])
      .join();
    const id = `${extent.start} ${extent.end} ${change}`;
    const known = merged.get(id);
    if (!known) merged.set(id, { ...extent, kind, proposal, reasons, change });
    else if (
      !(reasons.corpus && known.reasons.corpus) ||
      strength(reasons) > strength({ corpus: known.reasons.corpus })
    ) {
      known.reasons = { ...known.reasons, ...reasons };
    }
  }
  return [...merged.values()];
}

/** The likely mistakes among a document's sorted `spans`, no two at one place. `disagreements` are the model's, if it has seen any. */
export function findMistakes(
  guideline: Guideline,
  census: Census,
  text: Text,
  spans: readonly Mark[],
  disagreements: readonly Omit<Disagreement, 'document'>[] = [],
): Finding[] {
  const { deviations, support } = census.judge(text, spans);
  const claims: Claim[] = [
    ...disagreements.map(({ spans: standing, proposal, confidence }) => ({
      at: hull(proposal ? [...standing, proposal] : standing),
      proposal: proposal ? [proposal] : [],
      reasons: { model: confidence },
    })),
    ...deviations.map(({ usual, counts, ...at }) => ({ at, proposal: usual, reasons: { corpus: counts } })),
    ...cueClaims(guideline, text, spans),
  ];
  const others = new Map(support.map(({ start, end, others }) => [`${start} ${end}`, others]));
  const scored = mergeClaims(guideline, spans, claims).map(({ change, ...finding }): Finding => {
    const { start, end, kind, reasons } = finding;
    const alike = kind === 'value' || reasons.corpus ? 0 : (others.get(`${start} ${end}`) ?? 0);
    return {
      ...finding,
      key: standingKey(guideline, spans, finding),
      score: strength(reasons) / (1 + alike / 2),
      sort: hashOf(`${termKey(text.of(finding))} ${change}`),
    };
  });
  const taken = new Uint8Array(text.length);
  return scored
    .sort((a, b) => b.score - a.score)
    .filter(({ start, end, score }) => {
      if (score < LEAST_SCORE || taken.subarray(start, end).includes(1)) return false;
      taken.fill(1, start, end);
      return true;
    });
}

/** The `most` likeliest findings, first to last. */
export function rankFindings<F extends Finding>(findings: readonly F[], most: number): F[] {
  const earlier = new Map<number, number>();
  return findings
    .toSorted((a, b) => b.score - a.score)
    .map((finding) => {
      const repeats = earlier.get(finding.sort) ?? 0;
      earlier.set(finding.sort, repeats + 1);
      return { finding, weight: finding.score / (1 + REPEAT * Math.log1p(repeats)) };
    })
    .sort((a, b) => b.weight - a.weight)
    .slice(0, most)
    .map(({ finding }) => finding);
}
