import type { Guideline } from '@/lib/core/guideline';
import type { Mark } from '@/lib/core/spans';
import type { Locale } from '@/lib/i18n/locale';

/** A mark's tag with the sign of its value: `D＋`, `TIMEX3 date`. */
export function labelOf(guideline: Guideline, mark: Pick<Mark, 'tag' | 'attributes'>, locale: Locale): string {
  const value = guideline.valueOf(mark);
  const sign = guideline.attributeOf(mark.tag)?.values.find(({ name }) => name === value)?.sign[locale] ?? '';
  return /^[a-z]/i.test(sign) ? `${mark.tag} ${sign}` : mark.tag + sign;
}

/** The style that gives an element its tag's colour, as `--tag`. */
export function tagStyle(guideline: Guideline, tag: string): Record<string, string> {
  return { '--tag': guideline.tag(tag)?.colour ?? '#64748b' };
}
