import { Guideline } from '@/lib/core/guideline';
import { guidelineSchema } from '@/lib/core/guideline-schema';
import cues from './cues.json' with { type: 'json' };
import manual from './manual.json' with { type: 'json' };
import scheme from './scheme.json' with { type: 'json' };

/** The guideline that new projects and the file commands use. */
export const lungGuideline = new Guideline(guidelineSchema.parse({ ...scheme, cues, manual }));
