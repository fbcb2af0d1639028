import { Text } from '@/lib/core/text';
import type { Scope } from '@/lib/server/access/authorize';
import { db } from '@/lib/server/database/client';
import { scheduleLearning } from '@/lib/server/suggestions/schedule';
import { suggestionsFor } from '@/lib/server/suggestions/suggestions-for';
import { runJobs } from '@/tests/support/calls';
import { inline, showInline } from '@/tests/support/inline';

export const untagged = (source: string): string => inline(source).text.value;

export async function learn({ project }: Scope): Promise<void> {
  await scheduleLearning(project.id);
  await runJobs('learn');
}

/** An annotation's suggestions in the tests' shorthand, once the worker has made any that were missing. */
export async function suggested(scope: Scope, annotationId: string): Promise<string> {
  if ((await suggestionsFor(scope, annotationId)).waiting) await runJobs('suggest');
  const { document } = await db().annotation.findUniqueOrThrow({
    where: { id: annotationId },
    include: { document: true },
  });
  return showInline(new Text(document.text), (await suggestionsFor(scope, annotationId)).suggestions);
}

export async function attempt({ project, userId }: Scope, documentId: number): Promise<string> {
  return (
    await db().annotation.create({ data: { projectId: project.id, documentId, kind: 'annotator', ownerId: userId } })
  ).id;
}
