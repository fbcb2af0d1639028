import * as z from 'zod';
import { guidelineSchema, type GuidelineData } from '@/lib/core/guideline-schema';
import { typedText } from '@/lib/core/span-schema';
import { countLines } from '@/lib/formats/lines';
import { fileError } from '@/lib/formats/notice';
import { upgradeErrors } from '@/lib/i18n/guideline-upgrade';

const anyText = typedText(Infinity);

/** An uploaded guideline, or an error that names the file and the cause. */
export function parseGuidelineFile(file: string, bytes: Uint8Array): GuidelineData {
  let source = '';
  let json: unknown;
  let printable = true;
  try {
    source = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    json = JSON.parse(source, (_, value: unknown) => {
      if (typeof value === 'string') printable &&= anyText.safeParse(value).success;
      return value;
    });
  } catch (error) {
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1];
    const line = position ? countLines(source.slice(0, Number(position))) + 1 : undefined;
    throw fileError('bad-guideline', file, line, upgradeErrors.notJson(message));
  }
  if (!printable) throw fileError('bad-guideline', file, undefined, upgradeErrors.controlCharacter);
  const { data, error } = guidelineSchema.safeParse(json);
  if (data) return data;
  const causes = z.prettifyError({ issues: error.issues.slice(0, 8) });
  throw fileError('bad-guideline', file, undefined, upgradeErrors.invalid(causes));
}
