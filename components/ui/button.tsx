import clsx from 'clsx';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

const VARIANTS = {
  primary: 'border-accent bg-accent text-on-accent hover:opacity-90',
  secondary: 'bg-surface hover:bg-sunken',
  quiet: 'border-transparent text-muted hover:bg-sunken hover:text-ink',
  danger: 'border-danger/40 bg-surface text-danger hover:bg-danger/10',
};

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  small?: boolean;
  className?: string;
}

/** For a plain `<a>` that downloads a file. */
export function buttonClass({ variant = 'secondary', small, className }: ButtonLook = {}): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md border font-medium whitespace-nowrap disabled:opacity-50',
    small ? 'h-7 px-2 text-xs' : 'h-8 px-3',
    VARIANTS[variant],
    className,
  );
}

export function Button({ variant, small, className, ...props }: ButtonLook & ComponentProps<'button'>) {
  return <button type="button" className={buttonClass({ variant, small, className })} {...props} />;
}

export function ButtonLink({ variant, small, className, ...props }: ButtonLook & ComponentProps<typeof Link>) {
  return <Link prefetch={false} className={buttonClass({ variant, small, className })} {...props} />;
}

export function TextLink({ className, ...props }: ComponentProps<typeof Link>) {
  return <Link prefetch={false} className={clsx('link', className)} {...props} />;
}

export function Kbd({ children }: { children: ReactNode }) {
  return (
    <kbd className="inline-block min-w-4.5 rounded border border-current/30 px-1 text-center font-sans text-[11px] leading-4 font-normal">
      {children}
    </kbd>
  );
}
