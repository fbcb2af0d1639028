'use client';

import { usePathname, useRouter } from 'next/navigation';
import type { ReactNode } from 'react';

/** Puts its controls' values in the page's URL: a select as it changes, and text on Enter. Empty values are left out. */
export function FilterForm({ children }: { children: ReactNode }) {
  const router = useRouter();
  const path = usePathname();
  return (
    <form
      role="search"
      className="flex flex-wrap items-end gap-3"
      onChange={(event) => event.target instanceof HTMLSelectElement && event.currentTarget.requestSubmit()}
      onSubmit={(event) => {
        event.preventDefault();
        const values = [...new FormData(event.currentTarget)].filter(([, value]) => value) as [string, string][];
        router.push(`${path}?${new URLSearchParams(values)}`);
      }}
    >
      {children}
    </form>
  );
}
