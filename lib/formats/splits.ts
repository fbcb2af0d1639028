import { createHash } from 'node:crypto';
import type { TaggedDocument } from '@/lib/core/document';
import type { Split } from './catalog';
import type { SplitChoices } from './options';

/**
 * For documents without a group, by id: the group of the first copy of their text in the whole corpus, or null if it has
 * none. That copy need not be among the documents that are split.
 */
export type FirstCopies = ReadonlyMap<string, string | null>;

/**
 * Gives each document its side. That depends only on the seed and the group, or without one on the first copy of the
 * text, so it never changes as the corpus grows. A document whose text is already on another side gets none.
 */
export function splitter({ train, validation, test, seed = 0, by = 'group' }: SplitChoices, firstCopies?: FirstCopies) {
  const draw = (key: string) => createHash('sha256').update(`${seed}\n${key}`).digest().readUIntBE(0, 6);
  const sideOf = (drawn: number): Split => {
    const point = (drawn / 2 ** 48) * (train + validation + test);
    return point < train ? 'train' : point < train + validation ? 'validation' : 'test';
  };
  const texts = new Map<number, Split>();
  return (document: TaggedDocument): Split | undefined => {
    const text = draw(`text\n${document.text.trim()}`);
    const group = document[by] || firstCopies?.get(document.id);
    const taken = texts.get(text);
    const follows = group === undefined && taken;
    const side = follows || sideOf(group ? draw(`group\n${group}`) : text);
    if (!taken) texts.set(text, side);
    return taken && taken !== side ? undefined : side;
  };
}
