import { checkSpans } from '@/lib/core/rules';
import { sentences } from '@/lib/core/sentences';
import { overlapping } from '@/lib/core/spans';
import { isJapanese, Text, type Extent } from '@/lib/core/text';
import type { Loss } from './catalog';
import { foldLabel } from './labels';
import { tokensOf } from './tokens';
import type { ExportDocument, WriteOptions } from './writer';

/** Tokens that share a label: one span's, or those between two spans. Never empty. */
export interface Run {
  tokens: string[];
  label?: string;
}

export interface TrainingRow extends Extent {
  text: string;
  runs: Run[];
}

/**
 * A document's sentences as labelled tokens, cut at every span edge. A sentence with an undecided span is left
 * out, since any label for it would teach a model something that nobody decided.
 */
export function trainingRows(
  document: ExportDocument,
  options: WriteOptions,
  lose: (loss: Loss) => void,
): TrainingRow[] {
  const { guideline, attributes } = options;
  const text = new Text(document.text);
  const unit = options.tokens ?? (isJapanese(document.text) ? 'char' : 'word');
  const rows: TrainingRow[] = [];
  for (const sentence of sentences(text, document.spans)) {
    const spans = overlapping(document.spans, sentence);
    if (spans.some(({ tag }) => tag === guideline.pendingTag)) lose('pending-sentences');
    else if (attributes && checkSpans(guideline, text, spans).some(({ rule }) => rule === 'required-attribute')) {
      lose('unfinished-sentences');
    } else {
      const runs: Run[] = [];
      let from = sentence.start;
      const runTo = (end: number, label?: string) => {
        const tokens = end > from ? tokensOf(text.slice(from, end), unit) : [];
        if (tokens.length) runs.push({ tokens, label });
        from = end;
      };
      for (const span of spans) {
        runTo(span.start);
        runTo(span.end, attributes ? foldLabel(guideline, span) : span.tag);
      }
      runTo(sentence.end);
      if (runs.length) rows.push({ start: sentence.start, end: sentence.end, text: text.of(sentence), runs });
    }
  }
  return rows;
}
