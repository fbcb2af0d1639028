import { xmlWriter } from '@/lib/formats/xml-writer';
import type { Scope } from '../access/authorize';
import { readAnnotation } from '../annotations/read-spans';
import { audit } from '../audit/record';
import { db } from '../database/client';

/** An annotation as the `xml` export would write it, without the metadata that annotators are not shown. */
export async function previewXml(scope: Scope, annotationId: string): Promise<{ xml: string }> {
  const { documentId, spans } = await readAnnotation(scope, annotationId);
  const { externalId, title, text } = await db().document.findUniqueOrThrow({
    where: { id: documentId },
    select: { externalId: true, title: true, text: true },
  });
  await audit(scope, { action: 'document.view', documentId, details: { annotationId } });
  const writer = xmlWriter.start({ guideline: scope.guideline, format: 'xml' }, () => {});
  return { xml: writer.document({ id: externalId, title: title ?? undefined, text, spans }) as string };
}
