import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { BankRow } from '@/lib/normalize/bank';
import type { Embed } from '@/lib/normalize/paper/vectors';

export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'shoken-banks-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The number in a text is its angle in degrees, so a case can say which texts are near. */
export const byAngle: Embed = (texts) =>
  Promise.resolve(
    texts.map((text) => {
      const angle = (Number(/\d+/.exec(text)?.[0]) * Math.PI) / 180;
      return Float32Array.of(Math.cos(angle), Math.sin(angle));
    }),
  );

export const row = (phrase: string, scores: Record<string, number>, icd10 = 'R00'): BankRow => ({
  phrase,
  labels: Object.entries(scores).map(([term, score]) => ({ term, icd10, score })),
});
