import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

const CONTROL =
  'min-w-0 rounded-md border border-muted/40 bg-surface px-2.5 font-normal text-ink placeholder:text-muted disabled:opacity-50';

export function Field({
  label,
  hint,
  className,
  children,
}: {
  label: string;
  hint?: ReactNode;
  className?: string;
  children: ReactNode;
}) {
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1', className)}>
      <label className="flex flex-col gap-1">
        <span className="text-xs font-medium text-muted">{label}</span>
        {children}
      </label>
      {hint && <p className="text-xs text-muted">{hint}</p>}
    </div>
  );
}

export function Input({ className, ...props }: ComponentProps<'input'>) {
  const file = 'file:mr-3 file:h-full file:cursor-pointer file:font-medium file:text-accent';
  return <input className={clsx(CONTROL, file, 'h-8', className)} {...props} />;
}

/** A form sends it as a share from 0 to 1. */
export function PercentInput({ name, share }: { name: string; share: number }) {
  const shown = Number((share * 100).toPrecision(10));
  return (
    <Input
      name={name}
      type="number"
      data-percent
      required
      min={0}
      max={100}
      step="any"
      defaultValue={shown}
      className="w-28"
    />
  );
}

export function Select({ className, ...props }: ComponentProps<'select'>) {
  return <select className={clsx(CONTROL, 'h-8', className)} {...props} />;
}

/** Spell checking is off, because some browsers send the text to a service for it. */
export function Textarea({ className, ...props }: ComponentProps<'textarea'>) {
  return <textarea spellCheck={false} className={clsx(CONTROL, 'py-1.5', className)} {...props} />;
}

export function Checkbox({ label, ...props }: { label: ReactNode } & ComponentProps<'input'>) {
  return (
    <label className="flex items-center gap-2">
      <input type="checkbox" className="size-4 shrink-0" {...props} />
      {label}
    </label>
  );
}
