import { InvalidArgumentError } from 'commander';

export function readCount(value: string): number {
  if (!/^[1-9]\d{0,2}$/.test(value)) throw new InvalidArgumentError('It must be a whole number from 1 to 999.');
  return Number(value);
}

export function readPrefix(value: string): string {
  if (!/^[a-z](\d{1,2}|\d\d\.?\d{0,2})?$/i.test(value.normalize('NFKC'))) {
    throw new InvalidArgumentError('It must be the start of an ICD-10 code, such as R or J84.');
  }
  return value;
}

/** For an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []) => [...earlier, value];
