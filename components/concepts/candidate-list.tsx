'use client';

import clsx from 'clsx';
import { Badge } from '@/components/ui/badge';
import { Kbd } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import type { Concept } from '@/lib/core/spans';
import { bankName, pickerMessages as messages } from '@/lib/i18n/concepts';
import { fixed } from '@/lib/i18n/numbers';
import type { Candidate } from '@/lib/normalize/candidate';

interface Props {
  candidates: readonly Candidate[];
  chosen?: readonly Concept[];
  onPick: (candidate: Candidate) => void;
  /** The key shown beside each of the first candidates. The caller binds them. */
  keys?: readonly string[];
}

/** Candidates as toggle buttons, each with what a reader without medical training needs to judge it. */
export function CandidateList({ candidates, chosen = [], onPick, keys = [] }: Props) {
  const t = useT();
  return (
    <ul className="flex flex-col gap-0.5">
      {candidates.map((candidate, index) => {
        const { term, icd10, score, bank, phrase, english, explanation, part } = candidate;
        const picked = chosen.some((concept) => concept.term === term);
        const source = [
          part && t(messages.forPart(part)),
          phrase !== term && t(messages.matched(phrase)),
          bank && t(bankName(bank)),
        ];
        return (
          <li key={term}>
            <button
              type="button"
              aria-pressed={picked}
              aria-keyshortcuts={keys[index]}
              onClick={() => onPick(candidate)}
              className={clsx(
                'flex w-full items-baseline gap-2 rounded-md border px-2 py-1 text-left',
                picked ? 'border-accent bg-accent/5' : 'border-transparent hover:bg-sunken',
              )}
            >
              <span aria-hidden className={clsx('shrink-0', picked ? 'text-accent' : 'text-muted')}>
                {(picked || keys[index]) && <Kbd>{picked ? '✓' : keys[index]}</Kbd>}
              </span>
              <span className="flex min-w-0 flex-1 flex-col break-words">
                <span className="flex flex-wrap items-baseline gap-x-2">
                  <span className="font-medium">{term}</span>
                  {t.locale === 'en' && english && <span>{english}</span>}
                  {icd10 && <span className="text-xs text-muted tabular-nums">{icd10}</span>}
                  {candidate.confirmed && <Badge tone="success">{t(messages.confirmed)}</Badge>}
                  {candidate.ambiguous && (
                    <span title={t(messages.ambiguousHint)}>
                      <Badge tone="warning">{t(messages.ambiguous)}</Badge>
                    </span>
                  )}
                </span>
                {explanation && <span className="text-xs">{t(explanation)}</span>}
                <span className="text-xs text-muted">{source.filter(Boolean).join(' · ')}</span>
              </span>
              <span className="shrink-0 text-xs text-muted tabular-nums">
                <span className="sr-only">{t(messages.score)} </span>
                {fixed(score, 2)}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
