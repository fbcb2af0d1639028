import type { ReactNode } from 'react';
import { Logo } from '@/components/shell/logo';
import { Preferences } from '@/components/shell/preferences';

/** The frame of the pages that come before signing in. */
export function Entrance({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <main className="mx-auto mt-[14vh] flex max-w-sm flex-col gap-4">
      <div className="flex items-center justify-between">
        <Logo />
        <div className="flex">
          <Preferences />
        </div>
      </div>
      <div className="flex flex-col gap-4 rounded-lg border bg-surface p-6">
        {title && <h1 className="text-lg font-semibold">{title}</h1>}
        {children}
      </div>
    </main>
  );
}
