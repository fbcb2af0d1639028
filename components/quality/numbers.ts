/** A dash stands for a figure that does not exist, such as a share of nothing. */
export function fixed(value: number | undefined, digits = 0): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return Number.isFinite(value) ? value!.toLocaleString('en', options) : '—';
}

export const percent = (share: number): string => (Number.isFinite(share) ? `${fixed(share * 100, 1)}%` : '—');
