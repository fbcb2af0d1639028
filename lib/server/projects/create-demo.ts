import type { TaggedDocument } from '@/lib/core/document';
import { readDocuments } from '@/lib/formats/read';
import { packagePath } from '@/lib/package-root';
import type { Actor } from '../access/actor';
import type { LeadScope } from '../access/authorize';
import { db } from '../database/client';
import { transaction } from '../database/pool';
import { storeDocuments } from '../documents/store-documents';
import { enqueue } from '../jobs/jobs';
import { createProject } from './create-project';

/** A project that holds the model-written demo documents. Where `name` is taken, it gets a number. */
export async function createDemo(actor: Actor, name: string): Promise<LeadScope> {
  const taken = await db().project.findMany({ where: { name: { startsWith: name } }, select: { name: true } });
  let free = name;
  for (let number = 2; taken.some((project) => project.name === free); number++) free = `${name} ${number}`;
  const scope = await createProject(actor, free);

  const documents: TaggedDocument[] = [];
  const file = packagePath('guidelines', 'lung-2020', 'demo.xml');
  for await (const { document } of readDocuments([file], { guideline: scope.guideline })) documents.push(document);
  await transaction((client) => storeDocuments(client, scope, documents));
  // Whoever made it opens a document next.
  await enqueue(scope, 'suggest');
  return scope;
}
