'use client';

import { Badge } from '@/components/ui/badge';
import { useT } from '@/components/ui/locale';
import { useGuideline } from '@/components/ui/project';
import { Tagged } from '@/components/ui/tagged';
import type { RulingView } from '@/lib/core/rulings';
import { addendumMessages as messages } from '@/lib/i18n/addendum';

/** What a ruling says: its tag or pieces, its concepts and its note. */
export function RulingSummary({ ruling }: { ruling: Omit<RulingView, 'id'> & { value?: string } }) {
  const t = useT();
  const guideline = useGuideline();
  const { outcome, tag, value, pieces, concepts, note } = ruling;
  const label = guideline.tag(tag ?? '')?.label;
  const attribute = guideline.attributeOf(tag ?? '')?.name;
  return (
    <span className="inline-flex min-w-0 flex-wrap items-baseline gap-x-2 gap-y-0.5">
      {(outcome === 'remove' || outcome === 'keep') && <Badge>{t(messages.outcomes[outcome])}</Badge>}
      {pieces?.length
        ? pieces.map((piece, index) => (
            <Tagged key={index} tag={piece.tag}>
              {piece.text}
            </Tagged>
          ))
        : tag && (
            <Tagged tag={tag} attributes={attribute && value ? { [attribute]: value } : {}}>
              {label && t(label)}
            </Tagged>
          )}
      {concepts?.map(({ term, icd10 }) => (
        <span key={term}>
          {term} <span className="text-xs text-muted">{icd10}</span>
        </span>
      ))}
      {note && <span className="min-w-0 break-words whitespace-pre-line text-muted">{note}</span>}
    </span>
  );
}
