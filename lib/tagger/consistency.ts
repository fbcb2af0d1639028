import { advise } from '@/lib/core/advice';
import { proposeValue } from '@/lib/core/cues';
import { termKey } from '@/lib/core/fold';
import type { Guideline } from '@/lib/core/guideline';
import { covers, overlapping, sameExtent, type Mark } from '@/lib/core/spans';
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
  /** It orders findings, and is no probability. */
  score: number;
  /** Hashes that like findings share: of the words with their change, and of the tags or values with theirs. */
  likeness: { words: number; labels: number };
}

const LEAST_SCORE = 0.15;
/** What each source's word is worth at best. */
const TRUST = { corpus: 0.9, cue: 0.35, model: 0.8 };
/** Annotators differ in good faith on what deserves a span and on how much it takes in, but seldom on its tag. */
const CLEARNESS = { brokenEdge: 1.5, tag: 1, edges: 0.9, missed: 1, value: 0.7, spurious: 0.5, regrouped: 0.3 };
/** A slip leaves what a model finds absurd, and a matter of judgement what it finds only less likely. */
const surprise = (plausibility: number) => (plausibility + 1e-4) ** -0.15;
/** How many characters a slip of the hand moves an edge. */
const NUDGE = 2;
/** How far like findings lower one another: what is done again and again is a habit, not a slip. */
const HABIT = { words: 0.3, labels: 0.1 };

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
  return 1 - (1 - TRUST.corpus * share) * (1 - (cue ? TRUST.cue : 0)) * (1 - TRUST.model * (model ?? 0));
}

/** Whether an edge at `point` would fall inside a word. */
function cutsWord(text: Text, point: number): boolean {
  return text.segmentAt(point, 'word').start < point && point < text.length;
}

/** How plainly such a change is a correction, and not a matter of judgement. */
function clearness(
  guideline: Guideline,
  text: Text,
  kind: FindingKind,
  standing: readonly Mark[],
  proposal: readonly Mark[],
): number {
  if (kind !== 'edges') return CLEARNESS[kind];
  const [old, wanted] = [hull(standing), hull(proposal)];
  const moved = (['start', 'end'] as const).filter((edge) => old[edge] !== wanted[edge]);
  if (standing.length > 1 || proposal.length > 1 || moved.length > 1 || standing[0]!.tag !== proposal[0]!.tag)
    return CLEARNESS.regrouped;
  const edge = moved[0]!;
  if (cutsWord(text, old[edge]) && !cutsWord(text, wanted[edge])) return CLEARNESS.brokenEdge;
  if (Math.abs(old[edge] - wanted[edge]) > NUDGE) return CLEARNESS.regrouped;
  const words = text.of(old);
  const stray = [...guideline.data.trim, ' ', '\n'].some((particle) =>
    edge === 'start' ? words.startsWith(particle) : words.endsWith(particle),
  );
  return stray && covers(old, wanted) ? CLEARNESS.brokenEdge : CLEARNESS.edges;
}

interface Claim {
  at: Extent;
  proposal: Mark[];
  reasons: Reasons;
  /** Only a model gives one. */
  plausibility?: number;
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
  const merged = new Map<
    string,
    Omit<Finding, 'key' | 'score' | 'likeness'> & { change: string; plausibility: number }
  >();
  for (const { at, proposal: whole, reasons, plausibility = 1 } of claims) {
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
    if (!known) merged.set(id, { ...extent, kind, proposal, reasons, change, plausibility });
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
  disagreements: readonly Disagreement[] = [],
): Finding[] {
  const { deviations, support } = census.judge(text, spans);
  // The model's come first, since a merged claim keeps the plausibility of its first.
  const claims: Claim[] = [
    ...disagreements.map(({ spans: standing, proposal, confidence, plausibility }) => ({
      at: hull([...standing, ...proposal]),
      proposal,
      plausibility,
      reasons: { model: confidence },
    })),
    ...deviations.map(({ usual, counts, ...at }) => ({ at, proposal: usual, reasons: { corpus: counts } })),
    ...cueClaims(guideline, text, spans),
  ];
  const others = new Map(support.map(({ start, end, others }) => [`${start} ${end}`, others]));
  const scored = mergeClaims(guideline, spans, claims).map(({ change, plausibility, ...finding }): Finding => {
    const { start, end, kind, proposal, reasons } = finding;
    const alike = kind === 'value' || reasons.corpus ? 0 : (others.get(`${start} ${end}`) ?? 0);
    const standing = overlapping(spans, finding);
    const labels = (marks: Mark[]) =>
      marks.map((mark) => [mark.tag, kind === 'value' && guideline.valueOf(mark)]).join();
    return {
      ...finding,
      key: standingKey(guideline, spans, finding),
      score:
        (strength(reasons) * surprise(plausibility) * clearness(guideline, text, kind, standing, proposal)) /
        (1 + alike / 2),
      likeness: {
        words: hashOf(`${termKey(text.of(finding))} ${change}`),
        labels: hashOf([kind, labels(standing), labels(proposal)].sort().join(' ')),
      },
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
  const totals = new Map<number, number>();
  for (const { likeness, score } of findings) {
    for (const hash of Object.values(likeness)) totals.set(hash, (totals.get(hash) ?? 0) + score);
  }
  const weigh = ({ likeness, score }: F) => {
    const habit = (by: keyof typeof HABIT) => HABIT[by] * Math.log1p(totals.get(likeness[by])! - score);
    return score / (1 + habit('words') + habit('labels'));
  };
  return findings
    .map((finding) => ({ finding, weight: weigh(finding) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, most)
    .map(({ finding }) => finding);
}
