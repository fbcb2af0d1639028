import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import { paperMessages as messages } from '@/lib/i18n/paper';
import { causeOf, request } from './request';

export interface Endpoint {
  /** The base of an OpenAI-compatible API, such as `http://localhost:11434/v1`. */
  url: string;
  model: string;
  key?: string;
}

/** Asks for a list, and returns its items. */
export type AskList = (system: string, user: string, temperature: number) => Promise<string[]>;

const ATTEMPTS = 4;
const TIMEOUT = 300_000;
/** A server may close a kept connection just as it is used again. */
const DROPPED = /ECONNRESET|EPIPE|other side closed/;
const answerSchema = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().nullish() }) })).min(1),
});

const MARKER = /^\s*(?:[-*•・]|[(（]?[0-9０-９]{1,2}(?:[)）、]|[.．](?![0-9０-９]))|[①-⑳])\s*/;

/** The items of a model's answer. Where some lines have a bullet or a number, the others are its chatter. */
export function readList(answer: string): string[] {
  const lines = answer.replace(/<think>[^]*?<\/think>/g, '').split('\n');
  const marked = lines.filter((line) => MARKER.test(line));
  return (marked.length > 0 ? marked : lines)
    .map((line) =>
      line
        .replace(MARKER, '')
        .replace(/\p{Cc}+/gu, ' ')
        .trim(),
    )
    .map((line) => line.replace(/^[「"]([^「」"]*)[」"]$/, '$1'))
    .filter((line) => line && !line.startsWith('```'));
}

/** A busy or failing server is asked again, after the wait that it names or a growing one. */
export function listAsker({ url, model, key }: Endpoint): AskList {
  const target = `${url.replace(/\/+$/, '')}/chat/completions`;
  return async (system, user, temperature) => {
    const turns = [
      { role: 'system', content: system },
      { role: 'user', content: user },
    ];
    try {
      for (let attempt = 1; ; attempt++) {
        const response = await request(target, {
          method: 'POST',
          headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
          body: JSON.stringify({ model, temperature, messages: turns }),
          redirect: 'error',
          signal: AbortSignal.timeout(TIMEOUT),
        }).catch((error: unknown) => {
          if (attempt === ATTEMPTS || !DROPPED.test(causeOf(error))) throw error;
        });
        if (!response) continue;
        if (response.ok) {
          const { data } = answerSchema.safeParse(await response.json());
          if (!data) throw new Error('not a chat completion');
          return readList(data.choices[0]!.message.content ?? '');
        }
        await response.body?.cancel();
        if (attempt === ATTEMPTS || (response.status !== 429 && response.status < 500))
          throw new Error(`HTTP ${response.status}`);
        const named = Number(response.headers.get('retry-after') ?? NaN);
        await sleep(Math.min(60, named >= 0 ? named : 2 ** attempt) * 1000);
      }
    } catch (error) {
      throw new ShokenError('model-failed', messages.modelFailed(target, causeOf(error)), 502);
    }
  };
}
