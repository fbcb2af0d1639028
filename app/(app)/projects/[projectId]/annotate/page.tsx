import { cookies } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import * as z from 'zod';
import { orNotFound, pageScope, type ProjectPageProps } from '@/app/context';
import { Workbench } from '@/components/editor/workbench';
import { newId } from '@/lib/core/spans';
import { openAnnotation, openNext } from '@/lib/server/editing/open-annotation';
import { isQualified } from '@/lib/server/onboarding/gate';

const querySchema = z.object({
  annotation: z.uuid().optional(),
  at: z.coerce.number().int().min(0).optional().catch(undefined),
  /** Only a path within this installation. */
  back: z
    .string()
    .regex(/^\/projects\/\d+(?:[/?][^\s\\]*)?$/)
    .optional()
    .catch(undefined),
});

export default async function AnnotatePage({ params, searchParams }: ProjectPageProps) {
  const scope = await pageScope(params, 'annotator');
  const { annotation, at, back } = querySchema.safeParse(await searchParams).data ?? notFound();
  if (!annotation && !(await isQualified(scope))) redirect(`/projects/${scope.project.id}/practice`);
  const opening = await orNotFound(annotation ? openAnnotation(scope, annotation) : openNext(scope));
  const fontSize = Number((await cookies()).get('shoken.font')?.value) || 17;
  const renderId = newId();
  return <Workbench key={renderId} json={JSON.stringify(opening)} {...{ renderId, at, back, fontSize }} />;
}
