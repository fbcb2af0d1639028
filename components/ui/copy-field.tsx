'use client';

import { useState } from 'react';
import { common } from '@/lib/i18n/common';
import { Button } from './button';
import { Input } from './field';
import { useT } from './locale';

/** A link or a secret that is shown once. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const t = useT();
  const [copied, setCopied] = useState<string>();
  return (
    <div className="flex gap-2">
      <Input
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.target.select()}
        className="flex-1 font-mono text-xs"
      />
      <Button onClick={() => void navigator.clipboard.writeText(value).then(() => setCopied(value))}>
        {t(copied === value ? common.copied : common.copy)}
      </Button>
    </div>
  );
}
