import type { Span } from '@/lib/core/spans';
import type { Scope } from '../access/authorize';
import type { Annotation } from '../database/generated/client';
import { deskTransaction } from '../database/pool';
import { findAnnotation } from './lock';
import { loadSpans } from './span-rows';

/** An annotation and its spans, as they were at one moment. */
export function readAnnotation(scope: Scope, annotationId: string): Promise<Annotation & { spans: Span[] }> {
  return deskTransaction(async (client) => {
    const annotation = await findAnnotation(client, scope, annotationId);
    return { ...annotation, spans: (await loadSpans(client, [annotation.id])).get(annotation.id)! };
  }, 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
}
