import { z } from 'zod';

export const cuesSchema = z.object({});
