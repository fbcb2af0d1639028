import { bankMessages } from '@/lib/i18n/banks';
import type { Translate } from '@/lib/i18n/locale';

/** The paper's three personas have translations. A bank may name others. */
export function personaName(t: Translate, persona: string): string {
  const known = Object.entries(bankMessages.personas).find(([name]) => name === persona);
  return known ? t(known[1]) : persona;
}
