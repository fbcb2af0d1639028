import { isDeepStrictEqual } from 'node:util';
import type { GuidelineData } from '@/lib/core/guideline-schema';

export interface Difference {
  change: 'added' | 'removed' | 'changed';
  /** A tag such as `<D>`, a value such as `certainty="general"`, or another field of the file. */
  name: string;
}

function partsOf({ tags, attributes, version, ...fields }: GuidelineData): Map<string, unknown> {
  return new Map<string, unknown>([
    ...tags.map((tag) => [`<${tag.name}>`, tag] as const),
    ...attributes.flatMap(({ name, label, values }) => [
      [name, label] as const,
      ...values.map((value) => [`${name}="${value.name}"`, value] as const),
    ]),
    ...Object.entries(fields),
  ]);
}

/** What differs between two versions of a guideline file, besides the version number. */
export function differences(from: GuidelineData, to: GuidelineData): Difference[] {
  const [before, after] = [partsOf(from), partsOf(to)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => !isDeepStrictEqual(before.get(name), after.get(name)))
    .map((name) => ({ name, change: !before.has(name) ? 'added' : after.has(name) ? 'changed' : 'removed' }));
}
