import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import type { TaggedDocument } from '@/lib/core/document';
import { byPosition, overlapping, sameExtent, type Mark } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import { readDocuments } from '@/lib/formats/read';
import { readBankFile } from '@/lib/normalize/bank-file';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { transaction } from '@/lib/server/database/pool';
import { storeDocuments } from '@/lib/server/documents/store-documents';
import { starterLearner } from '@/lib/tagger/starter';
import { signIn } from '@/tests/support/browser';
import { openEditor, saved, select } from '@/tests/support/editor';
import { importSuggestions, makeMember, makeProject } from '@/tests/support/fixtures';
import { withPage } from '../browser';
import type { Benchmark } from '../figure';

/** Tall enough to draw a whole report, so that scrolling, which is no action, plays no part. */
export const HEIGHT = 3000;

/** The page counts what it receives: each key, and each press of the mouse, whether a click or a drag. */
export const COUNTER = `{
  window.actions = 0;
  addEventListener('keydown', (event) => event.ctrlKey || window.actions++, true);
  addEventListener('mousedown', () => window.actions++, true);
}`;

export async function readReports(data: string, corpus: string, part: 'train' | 'test'): Promise<TaggedDocument[]> {
  const file = join(data, 'medtxt', `${corpus}-${part}.xml`);
  const documents = [];
  for await (const { document } of readDocuments([file], { guideline })) documents.push(document);
  return documents;
}

const digitOf = (mark: Mark) =>
  (guideline.attributeOf(mark.tag)?.values.findIndex(({ name }) => name === guideline.valueOf(mark)) ?? -1) + 1;

/** Works through one document from the top, as an annotator who knows the answer. */
async function replay(page: Page, answer: readonly Mark[], offered: readonly Mark[]): Promise<void> {
  const press = (key: string | number) => page.keyboard.press(String(key));
  const take = async ({ start, end }: Mark) => {
    const id = `[data-id="suggestion:${start}-${end}"]`;
    if (!(await page.locator(`.ed-hand${id}`).count()))
      await page
        .locator(id)
        .first()
        .click({ position: { x: 3, y: 8 } });
  };
  const spurious = offered.filter((mark) => !overlapping(answer, mark).length);
  for (const mark of [...answer, ...spurious].sort(byPosition)) {
    const offer = offered.find((other) => sameExtent(other, mark));
    await (offer ? take(offer) : select(page, mark));
    if (spurious.includes(mark)) await press('x');
    else if (offer?.tag === mark.tag) await press(digitOf(offer) === digitOf(mark) ? 'Enter' : digitOf(mark));
    else {
      await press(guideline.tag(mark.tag)!.key.toLowerCase());
      if (digitOf(mark)) await press(digitOf(mark));
    }
  }
}

/** Replays every document, and checks what the server stored against the answers. */
export async function countActions(page: Page, answers: TaggedDocument[], offers?: TaggedDocument[]) {
  const lead = await makeProject({ suggestionsOn: offers !== undefined });
  await transaction((client) =>
    storeDocuments(
      client,
      lead,
      answers.map((document) => ({ ...document, spans: [] })),
    ),
  );
  if (offers) await importSuggestions(lead, offers);
  const annotator = await makeMember(lead, 'annotator');
  await signIn(page.context(), annotator);
  await openEditor(page, annotator);
  await page.evaluate(COUNTER);
  const describe = (mark: Mark) => `${mark.start} ${mark.end} ${mark.tag} ${digitOf(mark)}`;
  const totals = { spans: 0, wrong: 0 };
  for (const [index, { text, spans }] of answers.entries()) {
    const annotationId = new URL(page.url()).searchParams.get('annotation')!;
    await replay(page, spans, offers?.[index]!.spans ?? []);
    await saved(page);
    // The editor drops spaces at a span's edges, and some answers keep theirs.
    const wanted = spans.map((span) => describe({ ...span, ...new Text(text).trim(span) }));
    const made = (await readAnnotation(annotator, annotationId)).spans.map(describe);
    totals.spans += spans.length;
    totals.wrong +=
      wanted.filter((span) => !made.includes(span)).length + made.filter((span) => !wanted.includes(span)).length;
    await page.keyboard.press('Control+Enter');
    const refusal = page.getByRole('dialog').or(page.locator('[data-testid=notice].text-warning'));
    await page
      .waitForURL((url) => url.searchParams.get('annotation') !== annotationId)
      .catch(async (cause: unknown) => {
        throw new Error(`Document ${index + 1} was not submitted: ${(await refusal.allTextContents()).join()}`, {
          cause,
        });
      });
  }
  return { ...totals, actions: await page.evaluate<number>('window.actions') };
}

/** The first test reports, and what a tagger that has learned from the training reports suggests for them. */
export async function readReplay(data: string, corpus: string, most: number) {
  const learner = await starterLearner(guideline, [await readBankFile(join(data, 'banks', 'manbyo.csv'))]);
  const tagger = learner.train(await readReports(data, corpus, 'train'));
  const answers = (await readReports(data, corpus, 'test')).slice(0, most);
  const offers = answers.map((document) => ({ ...document, spans: tagger.tag(document.text).suggestions }));
  return { answers, offers };
}

/** `npm run bench -- replay DATA [CORPUS [DOCUMENTS]]`. DATA holds `medtxt/CORPUS-train.xml`, `-test.xml` and `banks/manbyo.csv`. */
export const run: Benchmark = async (report, [data, corpus = 'rr-ja', most = 'Infinity']) => {
  if (!data) throw new Error('Usage: npm run bench -- replay DATA [CORPUS [DOCUMENTS]]');
  const { answers, offers } = await readReplay(data, corpus, Number(most));
  await withPage(HEIGHT, async (page) => {
    for (const aid of [offers, undefined]) {
      const { spans, wrong, actions } = await countActions(page, answers, aid);
      const name = `${corpus}, ${answers.length} documents, ${spans} spans, ${aid ? 'with suggestions' : 'by hand'}`;
      report({ name: `${name}: actions a span`, value: actions / spans, atMost: aid && corpus === 'rr-ja' ? 1.25 : 3 });
      report({ name: `${name}: spans that differ`, value: wrong, atMost: 0 });
    }
  });
};
