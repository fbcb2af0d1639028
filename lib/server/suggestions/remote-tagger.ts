import { isShokenError, ShokenError } from '@/lib/core/errors';
import type { Mark } from '@/lib/core/spans';
import { readDocuments } from '@/lib/formats/read';
import { bytesSource } from '@/lib/formats/source';
import { suggestionMessages as messages } from '@/lib/i18n/suggestions';
import { causeOf } from '@/lib/normalize/paper/request';
import type { Actor } from '../access/actor';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { Prisma } from '../database/generated/client';
import { forbidden } from '../failures';
import { scheduleLearning } from './schedule';

const TIMEOUT_MILLISECONDS = 60_000;
const MOST_BYTES = 64 * 2 ** 20;

interface Address {
  url: string;
  token?: string | null;
}
type Question = { id: number; text: string };

const failure = (cause: ShokenError['localized']) =>
  new ShokenError('remote-tagger', messages.remoteFailed(cause), 422);

/** Posts `{id, text}` lines and reads JSONL back. No error quotes the answer, which may hold a record's words. */
async function ask({ guideline }: LeadScope, { url, token }: Address, documents: readonly Question[]) {
  const marks = new Map<number, Mark[]>();
  try {
    // Records go to the address that the admin named and nowhere else, so neither a redirect nor a proxy is used.
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/x-ndjson', ...(token && { authorization: `Bearer ${token}` }) },
      body: documents.map(({ id, text }) => `${JSON.stringify({ id: `${id}`, text })}\n`).join(''),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    });
    if (!response.ok) throw failure(messages.remoteStatus(response.status));
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > MOST_BYTES) throw failure(messages.remoteShape);
      chunks.push(chunk);
    }
    const answer = bytesSource('answer.jsonl', Buffer.concat(chunks));
    for await (const { document } of readDocuments([answer], { guideline, from: 'jsonl', encoding: 'utf-8' })) {
      const asked = documents.find(({ id, text }) => `${id}` === document.id && text === document.text);
      if (asked) marks.set(asked.id, document.spans);
    }
  } catch (error) {
    if (!isShokenError(error)) throw failure(messages.remoteUnreachable(causeOf(error)));
    throw error.code === 'remote-tagger' ? error : failure(messages.remoteShape);
  }
  if (marks.size < documents.length) throw failure(messages.remoteShape);
  return marks;
}

/** Asks the project's HTTP tagger, if it has one. After a failure, which the Model page shows, it answers nothing. */
export function remoteCaller(scope: LeadScope): (documents: Question[]) => Promise<Map<number, Mark[]>> {
  const where = { projectId: scope.project.id };
  let failed = !scope.project.suggestionsOn;
  const note = (value: Prisma.InputJsonValue | typeof Prisma.DbNull) =>
    db().remoteTagger.updateMany({ where, data: { failure: value } });
  return async (documents) => {
    // Read for each batch, so that nothing more is sent once an admin has removed it.
    const address = !failed && documents.length > 0 && (await db().remoteTagger.findUnique({ where }));
    if (!address) return new Map();
    await audit(scope, { action: 'tagger.send', details: { documentIds: documents.map(({ id }) => id) } });
    try {
      const marks = await ask(scope, address, documents);
      if (address.failure) await note(Prisma.DbNull);
      return marks;
    } catch (error) {
      if (!isShokenError(error)) throw error;
      failed = true;
      await note(error.localized);
      return new Map();
    }
  };
}

/** Names the project's HTTP tagger, after a trial on a made-up sentence, or with no address removes it. */
export async function setRemoteTagger(actor: Actor, scope: LeadScope, address?: Address): Promise<void> {
  if (!actor.admin) throw forbidden();
  if (address) await ask(scope, address, [{ id: 0, text: '右肺に結節を認める。' }]);
  const where = { projectId: scope.project.id };
  await db().$transaction(async (tx) => {
    await tx.remoteTagger.deleteMany({ where });
    if (address) await tx.remoteTagger.create({ data: { ...where, url: address.url, token: address.token || null } });
    await tx.suggestionSet.updateMany({ where, data: { modelId: null } });
    await audit(scope, { action: 'tagger.name', details: { host: address ? new URL(address.url).host : null } }, tx);
  });
  await scheduleLearning(scope.project.id);
}
