import * as z from 'zod';

/** `true` or `false` in a query. */
export const queryFlag = z.stringbool().optional();

/** A query parameter that holds JSON. */
export const queryJson = <T>(schema: z.ZodType<T>) =>
  z
    .string()
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue('must be JSON');
        return z.NEVER;
      }
    })
    .pipe(schema)
    .optional();
