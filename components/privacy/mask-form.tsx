'use client';

import { useRouter } from 'next/navigation';
import { useRef, useState } from 'react';
import { ApiButton } from '@/components/ui/action';
import { Button } from '@/components/ui/button';
import { Checkbox, Textarea } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { useProjectId } from '@/components/ui/project';
import { Text, type Extent } from '@/lib/core/text';
import { privacyMessages as m } from '@/lib/i18n/privacy';
import type { Withdrawn } from '@/lib/server/privacy/withdraw';
import { WithdrawnReport } from './withdrawn';

/** `flagged` are the places that annotators pointed out. */
export function MaskForm({
  documentId,
  text: value,
  flagged,
}: {
  documentId: number;
  text: string;
  flagged: Extent[];
}) {
  const t = useT();
  const router = useRouter();
  const path = `/api/projects/${useProjectId()}/documents/${documentId}/mask`;
  const field = useRef<HTMLTextAreaElement>(null);
  const [extents, setExtents] = useState(flagged);
  const [everywhere, setEverywhere] = useState(true);
  const [result, setResult] = useState<Withdrawn>();
  const text = new Text(value);
  const add = () => {
    const { selectionStart, selectionEnd } = field.current!;
    if (selectionStart < selectionEnd)
      setExtents([...extents, { start: text.toPoint(selectionStart), end: text.toPoint(selectionEnd) }]);
  };
  const done = (withdrawn: Withdrawn) => {
    setResult(withdrawn);
    setExtents([]);
    router.refresh();
  };
  return (
    <details open={flagged.length > 0 || undefined} className="rounded-lg border bg-surface p-4">
      <summary className="font-semibold">{t(m.mask)}</summary>
      <div className="mt-2 flex flex-col gap-3">
        <p className="text-muted">{t(m.maskHint)}</p>
        <Textarea ref={field} readOnly aria-label={t(m.text)} value={value} rows={8} />
        <div className="flex flex-wrap items-center gap-2">
          <Button onClick={add}>{t(m.add)}</Button>
          {extents.map((extent, index) => (
            <Button
              key={index}
              small
              aria-label={t(m.drop(text.of(extent)))}
              onClick={() => setExtents(extents.toSpliced(index, 1))}
            >
              <span className="max-w-60 truncate">{text.of(extent)}</span> ×
            </Button>
          ))}
        </div>
        <Checkbox
          label={t(m.everywhere)}
          checked={everywhere}
          onChange={(event) => setEverywhere(event.target.checked)}
        />
        <ApiButton
          variant="danger"
          className="self-start"
          disabled={!extents.length}
          path={path}
          body={{ extents, everywhere }}
          confirm={t(
            m.confirmMask(
              extents.map((extent) => text.of(extent)),
              everywhere,
            ),
          )}
          onDone={done}
        >
          {t(m.maskNow)}
        </ApiButton>
        {result && <WithdrawnReport done={m.masked} {...result} />}
      </div>
    </details>
  );
}
