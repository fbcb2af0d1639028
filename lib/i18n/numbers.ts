// Numbers as text. Japanese and English write them alike, so nothing here takes a language.

/** By their digits. Making one takes far longer than using it. */
const formats: Intl.NumberFormat[] = [];

/** A dash stands for a figure that does not exist, such as a share of nothing. */
export function fixed(value: number | null | undefined, digits = 0): string {
  if (typeof value !== 'number' || !Number.isFinite(value)) return '—';
  formats[digits] ??= new Intl.NumberFormat('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return formats[digits].format(value);
}

/** A share out of 100, as the guideline's paper gives its scores. */
export const points = (share: number | null): string => fixed(share === null ? null : share * 100, 1);

/** Rounded down, so that a share just short of a pass mark, or of the whole, never reads as reaching it. */
export const percent = (share: number): string =>
  Number.isFinite(share) ? `${Math.floor(share * 1000 + 1e-9) / 10}%` : '—';

export const minutes = (milliseconds: number): string => fixed(milliseconds / 60_000, 1);

export const fileSize = (bytes: number): string =>
  bytes < 1e6 ? `${fixed(Math.ceil(bytes / 1000))} kB` : `${fixed(bytes / 1e6, 1)} MB`;

/** An English count with its noun. */
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${fixed(count)} ${count === 1 ? one : many}`;
