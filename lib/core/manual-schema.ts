import { z } from 'zod';

export const manualSchema = z.object({});
