'use client';

import { Badge } from '@/components/ui/badge';
import { useT } from '@/components/ui/locale';
import { common } from '@/lib/i18n/common';
import { documentMessages as m } from '@/lib/i18n/documents';
import type { AnnotationStatus } from '@/lib/server/database/generated/client';
import type { DocumentRow } from '@/lib/server/documents/list-documents';

type Props = Pick<DocumentRow, 'purpose' | 'status' | 'flagged' | 'needed' | 'claimed'>;

export function DocumentBadges({ purpose, status, flagged, needed, claimed }: Props) {
  const t = useT();
  const open = claimed ? m.inHand : needed ? m.waiting : m.held;
  return (
    <span className="inline-flex gap-1">
      {purpose === 'gold' ? (
        <Badge tone="accent">{t(m.only.gold)}</Badge>
      ) : status === 'open' ? (
        <Badge>{t(open)}</Badge>
      ) : (
        <Badge tone={status === 'finished' ? 'success' : 'warning'}>{t(common.documentStatus[status])}</Badge>
      )}
      {flagged && <Badge tone="danger">{t(m.only.flagged)}</Badge>}
    </span>
  );
}

const TONES = {
  draft: 'neutral',
  returned: 'warning',
  submitted: 'accent',
  approved: 'success',
  skipped: 'warning',
  withdrawn: 'neutral',
} as const;

export function WorkBadge({ status }: { status: AnnotationStatus }) {
  return <Badge tone={TONES[status]}>{useT()(common.annotationStatus[status])}</Badge>;
}
