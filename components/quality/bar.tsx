import type { ReactNode } from 'react';

/** A figure with its size drawn beside it. */
export function Bar({ share, children }: { share: number | undefined; children: ReactNode }) {
  return (
    <span className="flex items-center justify-end gap-2 whitespace-nowrap">
      {children}
      <span aria-hidden className="h-1.5 w-16 shrink-0 overflow-hidden rounded bg-sunken">
        <span className="block h-full bg-accent" style={{ width: `${Number.isFinite(share) ? share! * 100 : 0}%` }} />
      </span>
    </span>
  );
}
