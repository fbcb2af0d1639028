import type { ReviewFilter } from '@/lib/server/review/list-work';

/** A list of work, or one piece of it. The filter goes along, so that "next" stays within the list. */
export function reviewHref(projectId: number, { list, annotator }: ReviewFilter, annotationId?: string): string {
  const query = new URLSearchParams({ list, ...(annotator && { annotator }) });
  return `/projects/${projectId}/review${annotationId ? `/${annotationId}` : ''}?${query}`;
}
