/** A figure for a table, or a dash where there is no data. */
export const fixed = (value: number | null, digits = 1): string => value?.toFixed(digits) ?? '–';

/** A share out of 100, as the guideline's paper gives its scores. */
export const points = (share: number | null): string => fixed(share === null ? null : share * 100);

export const minuteOf = (date: Date): string => date.toISOString().slice(0, 16).replace('T', ' ');
