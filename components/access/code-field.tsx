'use client';

import { Field, Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { accessMessages } from '@/lib/i18n/access';

export function CodeField({ autoFocus }: { autoFocus?: boolean }) {
  return (
    <Field label={useT()(accessMessages.code)}>
      <Input
        name="code"
        inputMode="numeric"
        autoComplete="one-time-code"
        maxLength={7}
        required
        autoFocus={autoFocus}
      />
    </Field>
  );
}
