import * as z from 'zod';

export const localizedSchema = z.object({ ja: z.string().min(1), en: z.string().min(1) });
