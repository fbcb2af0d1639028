import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { readModel } from '@/lib/server/suggestions/read-model';
import { setSuggestionSettings } from '@/lib/server/suggestions/settings';

export const GET = route({
  summary: "Read the tagger's rounds of training, its latest experiment, and the effect of suggestions",
  access: 'lead',
  handler: ({ scope }) => readModel(scope),
});

export const PUT = route({
  summary: 'Switch suggestions on or off, and set the share of documents that get none',
  access: 'lead',
  body: z.object({ suggestionsOn: z.boolean(), unaidedShare: z.number().min(0).max(1) }),
  handler: ({ scope, body }) => setSuggestionSettings(scope, body),
});
