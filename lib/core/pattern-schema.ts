import * as z from 'zod';

/** The source of a regular expression, compiled with the `u` flag. */
export const patternSchema = z.string().refine((source) => {
  try {
    return Boolean(new RegExp(source, 'u'));
  } catch {
    return false;
  }
}, 'is not a valid regular expression');
