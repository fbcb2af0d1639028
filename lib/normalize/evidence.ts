import type { GramIndex } from './grams';
import type { Habits } from './habits';
import { placeOf, sitesOf, type Entry, type Lexicon, type Term } from './lexicon';
import type { Neighbour, Neighbours, Probe } from './neighbours';
import { commonLength, type Rewrites } from './rewrites';
import { siteAgreement, sitesIn } from './sites';
import { stem } from './stem';

/**
 * What is measured of each candidate term, with the weight that it has before any calibration. These weights are
 * set by reasoning. Those of 0 are there for calibration to use.
 */
export const EVIDENCE = {
  nearest: 4,
  secondNearest: 1,
  thirdNearest: 0.5,
  behindBest: 0,
  votes: 1,
  closeVotes: 1,
  codeVotes: 0.5,
  categoryVotes: 0.5,
  share: 1,
  variants: 0.5,
  noVariants: 0,
  starterOnly: 0,
  exact: 9,
  exactInStarter: 4,
  nameSimilarity: 1,
  nameInside: 0.5,
  insideName: 0,
  variantInside: 1,
  variantEnds: 0.3,
  insideVariant: 0,
  commonEnd: 0.3,
  commonStart: 0,
  nearestCovers: 0.5,
  nearestCovered: 0.5,
  variantsCover: 1.5,
  droppedCharacters: -0.5,
  droppedPairs: -0.2,
  worstDropped: 0,
  addedCharacters: -0.5,
  addedPairs: -0.2,
  worstAdded: 0,
  unseenCharacters: -0.5,
  missingEssentials: -1,
  siteAgreement: 0.4,
  siteAdded: -0.4,
  nameLength: 0,
  queryLength: 0,
  spoken: 0,
  rewritten: 1,
  rewrittenAtAll: 0,
  rewrittenToName: 0,
  rewritings: 0,
  usualInVariants: 0,
  usualEnding: 0,
  neighbours: 0,
  rivalLabels: 0,
  termPlace: 0,
  nearestPlace: 0,
  earlyVotes: 0,
};
export type Evidence = Record<keyof typeof EVIDENCE, number>;

export interface Contender {
  term: Term;
  /** The term's entry that is most like the query. */
  entry: Entry;
  similarity: number;
  /** In the order of `EVIDENCE`. */
  evidence: Float32Array;
}

export interface Indexes {
  lexicon: Lexicon;
  index: GramIndex;
  habits: Habits;
  neighbours: Neighbours;
  rewrites: Rewrites;
}

/** Which terms may be answered, and which entries, by id, may speak for them. */
export interface Scope {
  allows: (term: Term) => boolean;
  entries: Uint8Array;
}

interface Tally {
  term: Term;
  near: (Neighbour & { share: number })[];
  votes: number;
  closeVotes: number;
  earlyVotes: number;
}

const NEIGHBOURS = 150;
const CONTENDERS = 32;
const VARIANTS_READ = 40;
const SLOTS = new Map(Object.keys(EVIDENCE).map((name, slot) => [name, slot]));

/** Two parts of the evidence, which hold all of it between them, in the order of `EVIDENCE`. */
function inOrder<Some extends Partial<Evidence>>(some: Some, rest: Omit<Evidence, keyof Some>): Float32Array {
  const values = new Float32Array(SLOTS.size);
  for (const part of [some, rest] as Record<string, number>[]) {
    for (const name in part) values[SLOTS.get(name)!] = part[name]!;
  }
  return values;
}

const add = <K>(sums: Map<K, number>, key: K, value: number) => sums.set(key, (sums.get(key) ?? 0) + value);

/** Finds the terms that a short text may mean, and measures each. */
export class EvidenceReader {
  /** Scratch space by gram: how many of a term's variants have it. */
  readonly #inVariants: Uint8Array;

  constructor(private readonly indexes: Indexes) {
    this.#inVariants = new Uint8Array(indexes.index.size);
  }

  /** With `hidden`, it answers as if the banks lacked that entry. */
  contenders(text: string, scope: Scope, hidden?: Entry): Contender[] {
    const { lexicon, neighbours, rewrites } = this.indexes;
    const probe = neighbours.probe(stem(text));
    const exact = lexicon.exact(text).filter((entry) => entry !== hidden);
    const near = neighbours.nearest(probe, NEIGHBOURS, scope.entries).filter(({ entry }) => entry !== hidden);
    // A short term inside a long text is far by cosine, and still a likely answer.
    const inside = new Set([...exact, ...[...lexicon.scan(probe.stem)].map(({ entry }) => entry)]);
    const reached = rewrites.reached(probe.stem);
    const met = new Set([hidden, ...near.map(({ entry }) => entry)]);
    for (const entry of new Set([...inside, ...reached.keys()])) {
      if (!met.has(entry)) near.push({ entry, similarity: neighbours.similarity(probe, entry.id) });
    }
    near.sort((a, b) => b.similarity - a.similarity);

    const best = near[0]?.similarity || 1;
    const tallies = new Map<Term, Tally>();
    const [codes, categories] = [new Map<string | undefined, number>(), new Map<string | undefined, number>()];
    let [votes, closeVotes] = [0, 0];
    for (const { entry, similarity } of near) {
      const [vote, closeVote] = [(similarity / best) ** 4, (similarity / best) ** 12];
      for (const { term, share } of entry.labels) {
        if (term.icd10) {
          add(codes, term.icd10, vote * share);
          add(categories, term.icd10.slice(0, 3), vote * share);
        }
        votes += vote * share;
        closeVotes += closeVote * share;
        if (!scope.allows(term)) continue;
        let tally = tallies.get(term);
        if (!tally) tallies.set(term, (tally = { term, near: [], votes: 0, closeVotes: 0, earlyVotes: 0 }));
        tally.near.push({ entry, similarity, share });
        tally.votes += vote * share;
        tally.closeVotes += closeVote * share;
        tally.earlyVotes += vote * share * (1 - placeOf(entry)) ** 2;
      }
    }
    const rewritten = (near: Tally['near']) =>
      near.reduce((most, { entry, share }) => Math.max(most, (reached.get(entry) ?? 0) * share), 0);
    const promise = ({ term, near, votes }: Tally) =>
      near[0]!.similarity * near[0]!.share ** 0.25 +
      0.1 * Math.log1p(votes) +
      0.03 * Math.log1p(term.variants.length) +
      (near.some(({ entry }) => inside.has(entry)) ? 0.25 : 0) +
      Math.sqrt(rewritten(near));
    const chosen = [...tallies.values()]
      .map((tally) => ({ tally, promise: promise(tally) }))
      .sort((a, b) => b.promise - a.promise)
      .slice(0, CONTENDERS);

    const sites = sitesIn(probe.stem);
    const spoken = (text.match(/[ぁ-ゖ]/g)?.length ?? 0) / text.length;
    return chosen.map(({ tally }): Contender => {
      const { term } = tally;
      const strength = ({ similarity, share }: Tally['near'][number]) => similarity * share ** 0.25;
      const [first, second, third] = tally.near.sort((a, b) => strength(b) - strength(a));
      const exactShare = (starter: boolean) =>
        Math.max(
          0,
          ...tally.near.filter((n) => exact.includes(n.entry) && n.entry.bank.starter === starter).map((n) => n.share),
        );
      const termSites = sitesOf(term);
      const evidence = inOrder(this.#compare(probe, tally, hidden), {
        nearest: first!.similarity,
        secondNearest: second ? strength(second) : 0,
        thirdNearest: third ? strength(third) : 0,
        behindBest: best - first!.similarity,
        votes: Math.sqrt(tally.votes / (votes || 1)),
        closeVotes: tally.closeVotes / (closeVotes || 1),
        codeVotes: (codes.get(term.icd10) ?? tally.votes) / (votes || 1),
        categoryVotes: (categories.get(term.icd10?.slice(0, 3)) ?? tally.votes) / (votes || 1),
        share: first!.share,
        starterOnly: Number(term.starterOnly),
        exact: exactShare(false),
        exactInStarter: exactShare(true),
        siteAgreement: siteAgreement(sites, termSites),
        siteAdded: Number(sites.length === 0 && termSites.length > 0),
        queryLength: Math.log(probe.stem.length) / 2,
        spoken,
        rewritten: Math.sqrt(rewritten(tally.near)),
        rewrittenAtAll: Math.log1p(1000 * rewritten(tally.near)) / 4,
        rewrittenToName: (reached.get(term.own) ?? 0) ** 0.3,
        rewritings: Math.log1p(tally.near.filter(({ entry }) => reached.has(entry)).length) / 2,
        neighbours: Math.log1p(tally.near.length) / 3,
        rivalLabels: Math.log(first!.entry.labels.length),
        termPlace: -Math.log(placeOf(term.own) + 0.001) / 4,
        nearestPlace: placeOf(first!.entry),
        earlyVotes: Math.sqrt(tally.earlyVotes / (votes || 1)),
      });
      return { term, entry: first!.entry, similarity: first!.similarity, evidence };
    });
  }

  /** How the query's characters differ from the term's name and variants, and how usual such differences are. */
  #compare(probe: Probe, { term, near }: Tally, hidden?: Entry) {
    const { index, habits, neighbours } = this.indexes;
    const [query, name] = [probe.stem, term.own.stem];
    const nameGrams = index.gramsOf(term.own);

    const stride = Math.ceil(term.variants.length / VARIANTS_READ);
    const read = new Set([term.own.id, ...near.slice(0, 10).map(({ entry }) => entry.id)]);
    for (let at = 0; at < term.variants.length; at += stride) read.add(term.variants[at]!);
    if (hidden) read.delete(hidden.id);
    const inVariants = this.#inVariants;
    for (const grams of [probe.grams, nameGrams]) for (const gram of grams) inVariants[gram] = 0;
    for (const id of read) index.count(id, inVariants);

    const dropped = { characters: 0, pairs: 0, worst: 0 };
    const gone: number[] = [];
    let [covered, usual, unseen] = [0, 0, 0];
    for (const gram of probe.grams) {
      if (inVariants[gram]) covered += neighbours.weights[gram]!;
      usual += neighbours.weights[gram]! * Math.sqrt(inVariants[gram]! / read.size);
      if (nameGrams.includes(gram)) continue;
      const cost = -Math.log(habits.dropping(gram)) * index.substance(gram);
      if (index.isSingle(gram)) {
        gone.push(gram);
        dropped.characters += cost;
        dropped.worst = Math.max(dropped.worst, cost);
        if (!inVariants[gram]) unseen += cost;
      } else dropped.pairs += cost;
    }
    const added = { characters: 0, pairs: 0, worst: 0 };
    let essentials = 0;
    for (const gram of nameGrams) {
      if (neighbours.has(gram)) continue;
      if (index.isSingle(gram)) {
        const chance = Math.max(habits.swapping(gone, gram), habits.adding(gram) ** 2 / 2);
        const cost = -Math.log(chance) * index.substance(gram);
        added.characters += cost;
        added.worst = Math.max(added.worst, cost);
        essentials += index.substance(gram) * (inVariants[gram]! / read.size) ** 3;
      } else added.pairs -= Math.log(habits.adding(gram)) * index.substance(gram);
    }

    let [variantInside, variantEnds, insideVariant] = [0, 0, 0];
    for (const { entry, similarity, share } of near) {
      if (query.includes(entry.stem)) variantInside = Math.max(variantInside, similarity * share);
      if (query.endsWith(entry.stem)) variantEnds = Math.max(variantEnds, similarity * share);
      if (entry.stem.includes(query)) insideVariant = Math.max(insideVariant, similarity * share);
    }
    const shared = neighbours.shared(near[0]!.entry.id);
    const variants = term.variants.length - Number(!!hidden && term.variants.includes(hidden.id));
    const ending = index.endingOf(query);
    return {
      variants: Math.log1p(variants) / 2,
      noVariants: Number(variants === 0),
      nameSimilarity: neighbours.similarity(probe, term.own.id),
      nameInside: Number(query.includes(name)),
      insideName: Number(name.includes(query)),
      variantInside,
      variantEnds,
      insideVariant,
      commonEnd: Math.min(4, commonLength(query, name, true)) / 4,
      commonStart: Math.min(4, commonLength(query, name, false)) / 4,
      nearestCovers: shared / probe.mass,
      nearestCovered: shared / neighbours.mass(near[0]!.entry.id),
      variantsCover: covered / probe.mass,
      usualInVariants: usual / probe.mass,
      usualEnding: ending === undefined ? 0 : Math.sqrt(inVariants[ending]! / read.size),
      droppedCharacters: Math.log1p(dropped.characters),
      droppedPairs: Math.log1p(dropped.pairs),
      worstDropped: dropped.worst / 2,
      addedCharacters: Math.log1p(added.characters),
      addedPairs: Math.log1p(added.pairs),
      worstAdded: added.worst / 3,
      unseenCharacters: Math.log1p(unseen),
      missingEssentials: Math.log1p(essentials),
      nameLength: Math.log(name.length) / 2,
    };
  }
}
