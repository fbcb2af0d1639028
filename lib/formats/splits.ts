import { createHash } from 'node:crypto';
import type { TaggedDocument } from '@/lib/core/document';
import type { Split } from './catalog';
import type { SplitChoices } from './options';

/**
 * Gives each document its side. That depends only on the seed and the group, or the text where there is no group,
 * so it never changes as the corpus grows. A document whose group and text pull to different sides gets none.
 */
export function splitter({ train, validation, test, seed = 0, by = 'group' }: SplitChoices) {
  const draw = (key: string) => createHash('sha256').update(`${seed}\n${key}`).digest().readUIntBE(0, 6);
  const sideOf = (drawn: number): Split => {
    const point = (drawn / 2 ** 48) * (train + validation + test);
    return point < train ? 'train' : point < train + validation ? 'validation' : 'test';
  };
  const texts = new Map<number, Split>();
  return (document: TaggedDocument): Split | undefined => {
    const text = draw(`text\n${document.text.trim()}`);
    const group = document[by];
    const taken = texts.get(text);
    const side = group ? sideOf(draw(`group\n${group}`)) : (taken ?? sideOf(text));
    if (!taken) texts.set(text, side);
    return taken && taken !== side ? undefined : side;
  };
}
