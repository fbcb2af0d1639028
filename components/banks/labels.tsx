'use client';

import { useT } from '@/components/ui/locale';
import { bankMessages as messages } from '@/lib/i18n/banks';
import type { Label } from '@/lib/normalize/bank';

const MOST_SHOWN = 10;

/** A phrase's terms, with their codes and any score below 1. With `onPick`, each term is a button. */
export function Labels({ labels, onPick }: { labels: Label[]; onPick?: (term: string) => void }) {
  const t = useT();
  if (labels.length === 0) return <span className="text-muted">{t(messages.search.noTerm)}</span>;
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-0.5">
      {labels.slice(0, MOST_SHOWN).map(({ term, icd10, score }, index) => (
        <li key={index} className="flex items-baseline gap-1">
          {onPick ? (
            <button type="button" lang="ja" className="link text-left" onClick={() => onPick(term)}>
              {term}
            </button>
          ) : (
            <span lang="ja">{term}</span>
          )}
          {icd10 && <span className="text-xs text-muted">{icd10}</span>}
          {score < 1 && <span className="text-xs font-medium">{Number(score.toPrecision(2))}</span>}
        </li>
      ))}
      {labels.length > MOST_SHOWN && <li className="text-muted">+{labels.length - MOST_SHOWN}</li>}
    </ul>
  );
}
