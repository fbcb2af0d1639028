'use client';

import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { Time } from '@/components/ui/time';
import { common } from '@/lib/i18n/common';
import { searchMessages as messages } from '@/lib/i18n/search';
import type { BulkEdit } from '@/lib/server/search/bulk-edit';

export function EditHistory({
  edits,
  busy,
  onUndo,
}: {
  edits: BulkEdit[];
  busy: boolean;
  onUndo: (edit: BulkEdit) => void;
}) {
  const t = useT();
  if (!edits.length) return null;
  return (
    <Card title={t(messages.history)}>
      <ul className="divide-y">
        {edits.map((edit) => (
          <li key={edit.id} className="flex min-h-9 items-center gap-3">
            <span className="font-medium">{t(messages.actions[edit.action])}</span>
            <span className="flex-1">{t(messages.spans(edit.spans))}</span>
            <span className="text-muted">
              {edit.by} <Time at={edit.at} />
            </span>
            {edit.batchIds.length ? (
              <Button small disabled={busy} onClick={() => onUndo(edit)}>
                {t(common.undo)}
              </Button>
            ) : (
              <Badge>{t(messages.wasUndone)}</Badge>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
