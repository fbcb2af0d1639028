'use client';

import { useParams } from 'next/navigation';
import { createContext, use, useMemo, type ReactNode } from 'react';
import { Guideline } from '@/lib/core/guideline';
import type { GuidelineData } from '@/lib/core/guideline-schema';

const Context = createContext<Guideline | undefined>(undefined);

export function GuidelineProvider({ data, children }: { data: GuidelineData; children: ReactNode }) {
  return <Context value={useMemo(() => new Guideline(data), [data])}>{children}</Context>;
}

/** The guideline of the project whose page this is. */
export const useGuideline = (): Guideline => use(Context)!;

export const useProjectId = (): number => Number(useParams<{ projectId: string }>().projectId);
