import { lungGuideline } from '@/guidelines/lung-2020';
import type { Exercise } from '@/lib/core/course-schema';
import { readExample } from '@/lib/core/example';
import { newId, type Span } from '@/lib/core/spans';
import { stepBetween } from '@/lib/core/steps';
import type { Scope } from '@/lib/server/access/authorize';
import { saveSteps } from '@/lib/server/annotations/save-steps';
import { submitAnnotation } from '@/lib/server/annotations/submit';
import { openExercise } from '@/lib/server/onboarding/open-exercise';

/** Submits each exercise in Japanese with the right answer, less the spans of the tags in `forget`. */
export async function solve(scope: Scope, exercises: readonly Exercise[], forget: string[] = []): Promise<void> {
  for (const { id, answer } of exercises) {
    const annotationId = await openExercise(scope, id, 'ja');
    const spans = readExample(lungGuideline, answer.ja)
      .spans.filter(({ tag }) => !forget.includes(tag))
      .map(({ start, end, tag, attributes }): Span => ({ start, end, tag, attributes, id: newId(), origin: 'drawn' }));
    await saveSteps(scope, annotationId, [stepBetween([], spans)]);
    await submitAnnotation(scope, annotationId);
  }
}
