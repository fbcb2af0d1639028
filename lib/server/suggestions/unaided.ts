import type { Project } from '../database/generated/client';

/**
 * Whether a document gets suggestions. The draw uses the later digits of its `lot`, since the first decide whether
 * it is annotated twice, and agreement must be measurable on both sides.
 */
export function isAided({ suggestionsOn, unaidedShare }: Project, lot: number): boolean {
  return suggestionsOn && (lot * 4096) % 1 >= unaidedShare;
}
