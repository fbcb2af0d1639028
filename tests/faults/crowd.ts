import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import type { Span } from '@/lib/core/spans';
import { makeStep } from '@/lib/core/steps';
import { corpus } from '@/tests/bench/corpus';
import { diseaseAt, Refusal, type HttpClient } from '@/tests/support/http-client';

export const IMPORT_SIZE = 20;

/** Clients that work through outages, and remember what the server acknowledged. */
export class Crowd {
  readonly work = new Map<string, { steps: string[]; spans: Span[]; submitted: boolean }>();
  /** Each import's name, and whether it was acknowledged. */
  readonly imports = new Map<string, boolean>();
  /** Whatever went wrong that an outage does not excuse. */
  readonly faults: string[] = [];
  saves = 0;
  exports = 0;
  outages = 0;
  #working = true;
  readonly #running: Promise<void>[] = [];

  constructor(readonly projectId: number) {}

  /** Has a client do `round` over and over. */
  add(round: () => Promise<void>): void {
    const loop = async () => {
      while (this.#working) await round();
    };
    this.#running.push(loop().catch((error: unknown) => void this.faults.push(String(error))));
  }

  async stop(): Promise<void> {
    this.#working = false;
    await Promise.all(this.#running);
  }

  #excuse(error: unknown): void {
    // fetch throws a TypeError when a connection is refused or cut.
    const outage =
      error instanceof Refusal ? error.status === 503 || error.code === 'interrupted' : error instanceof TypeError;
    if (!outage) throw error;
    this.outages++;
  }

  async #untilAnswered<T>(request: () => Promise<T>): Promise<T> {
    for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(300)) {
      try {
        return await request();
      } catch (error) {
        this.#excuse(error);
      }
    }
    throw new Error('the server did not come back');
  }

  async annotate(client: HttpClient, random: () => number): Promise<void> {
    const { annotationId } = (await this.#untilAnswered(() => client.next(this.projectId)))!;
    expect(this.work.has(annotationId), 'submitted work came back').toBe(false);
    const work = { steps: [] as string[], spans: [] as Span[], submitted: false };
    this.work.set(annotationId, work);
    while (work.steps.length < 8 && this.#working) {
      const start = 2 * Math.floor(random() * 6);
      const there = work.spans.filter((span) => span.start === start);
      const step = makeStep(there, there.length ? [] : [diseaseAt(start)]);
      await this.#untilAnswered(() => client.save(this.projectId, annotationId, step));
      work.steps.push(step.id);
      work.spans = work.spans.filter((span) => span.start !== start).concat(step.add);
      this.saves++;
      await sleep(random() * 600);
    }
    await this.#untilAnswered(() => client.submit(this.projectId, annotationId));
    work.submitted = true;
  }

  /** A cut import is not sent again, so that what it left behind shows. */
  async import(client: HttpClient): Promise<void> {
    await this.#untilAnswered(() => client.call('GET', '/health/ready'));
    const name = `import${this.imports.size}`;
    this.imports.set(name, false);
    const lines = [...corpus(IMPORT_SIZE)].map((document) =>
      JSON.stringify({ ...document, id: `${name}/${document.id}` }),
    );
    await client
      .call<object>('POST', `/projects/${this.projectId}/imports?name=${name}.jsonl&wait=20`, lines.join('\n'))
      .then(
        (answer) => this.imports.set(name, 'added' in answer),
        (error: unknown) => this.#excuse(error),
      );
    await sleep(1500);
  }

  /** A download that ends without an error must be whole, and hold only whole imports. */
  async export(client: HttpClient): Promise<void> {
    const { promised, text } = await this.#untilAnswered(async () => {
      const response = await client.send('GET', `/api/projects/${this.projectId}/export?format=jsonl`);
      return { promised: Number(response.headers.get('shoken-documents')), text: await response.text() };
    });
    const ids = text.split('\n').flatMap((line) => (line ? (JSON.parse(line) as { id: string }).id : []));
    expect(ids.length, 'documents in an export').toBe(promised);
    expect(ids.filter((id) => id.startsWith('import')).length % IMPORT_SIZE, 'part of an import').toBe(0);
    this.exports++;
    await sleep(2000);
  }
}
