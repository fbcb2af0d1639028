'use client';

import { useRouter } from 'next/navigation';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { api, messageOf, type Method } from '@/lib/client/api';
import { common } from '@/lib/i18n/common';
import type { Localized } from '@/lib/i18n/locale';
import { Notice } from './badge';
import { Button } from './button';
import { useT } from './locale';
import { useHydrated } from './use-hydrated';

/** Runs work for a control. `busy` also holds until the page's script has loaded; `failure` is ready to render. */
export function useAction() {
  const t = useT();
  const loaded = useHydrated();
  const [running, setRunning] = useState(false);
  const [error, setError] = useState<Localized>();
  function run(work: () => Promise<unknown>): void {
    setRunning(true);
    setError(undefined);
    work()
      .catch((thrown: unknown) => setError(messageOf(thrown)))
      .finally(() => setRunning(false));
  }
  return { run, busy: running || !loaded, failure: error && <Notice tone="danger">{t(error)}</Notice> };
}

/** Named controls as JSON: a checkbox is a boolean, and a number input a number or null. `data-percent` divides by 100. */
function valuesOf(form: HTMLFormElement): Record<string, unknown> {
  const values: Record<string, unknown> = Object.fromEntries(new FormData(form));
  for (const input of form.querySelectorAll<HTMLInputElement>('input[name]:enabled')) {
    if (input.type === 'checkbox') values[input.name] = input.checked;
    if (input.type === 'number')
      values[input.name] = input.value ? input.valueAsNumber / ('percent' in input.dataset ? 100 : 1) : null;
  }
  return values;
}

interface FormProps {
  submit: string;
  variant?: 'primary' | 'secondary' | 'danger';
  /** The controls and the button stand in one row. */
  inline?: boolean;
  children?: ReactNode;
}

export function Form({
  onSubmit,
  submit,
  variant = 'primary',
  inline,
  note,
  children,
}: FormProps & {
  onSubmit: (values: Record<string, unknown>, form: HTMLFormElement) => Promise<unknown>;
  note?: ReactNode;
}) {
  const { run, busy, failure } = useAction();
  return (
    <form
      method="post"
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        run(() => onSubmit(valuesOf(form), form));
      }}
    >
      <div className={inline ? 'flex flex-wrap items-end gap-3' : 'flex flex-col gap-3'}>
        {children}
        <div className="flex items-center gap-3">
          <Button type="submit" variant={variant} disabled={busy}>
            {submit}
          </Button>
          <span role="status" className="text-success">
            {!busy && !failure && note}
          </span>
        </div>
      </div>
      {failure}
    </form>
  );
}

interface Call<T> {
  method?: Method;
  path: string;
  /** Sent along with a form's values. */
  body?: Record<string, unknown>;
  /** Without it, the page is refreshed. */
  onDone?: (result: T) => void;
}

/** Sends its controls to the API. A POST empties the form afterwards; any other method says "Saved". */
export function ApiForm<T = unknown>({ method = 'POST', path, body, onDone, ...props }: Call<T> & FormProps) {
  const t = useT();
  const router = useRouter();
  const [sent, setSent] = useState(false);
  const send = async (values: Record<string, unknown>, form: HTMLFormElement) => {
    const result = await api<T>(method, path, { ...body, ...values });
    if (method === 'POST') form.reset();
    else setSent(true);
    if (onDone) onDone(result);
    else router.refresh();
  };
  return <Form onSubmit={send} note={sent && t(common.saved)} {...props} />;
}

export function ApiButton<T = unknown>({
  method = 'POST',
  path,
  body,
  onDone,
  confirm,
  disabled,
  ...props
}: Call<T> & { confirm?: string } & ComponentProps<typeof Button>) {
  const router = useRouter();
  const { run, busy, failure } = useAction();
  const send = async () => {
    if (confirm && !window.confirm(confirm)) return;
    const result = await api<T>(method, path, body);
    if (onDone) onDone(result);
    else router.refresh();
  };
  return (
    <>
      <Button disabled={busy || disabled} onClick={() => run(send)} {...props} />
      {failure}
    </>
  );
}
