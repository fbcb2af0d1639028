import { lungCourse } from '@/guidelines/lung-2020/course';
import { readExample } from '@/lib/core/example';
import type { Guideline } from '@/lib/core/guideline';
import { checkSpans } from '@/lib/core/rules';
import { Text } from '@/lib/core/text';
import { readDocuments } from '@/lib/formats/read';
import type { Bank } from '@/lib/normalize/bank';
import { loadStarterBank } from '@/lib/normalize/starter';
import { packagePath } from '@/lib/package-root';
import { Gazetteer } from './gazetteer';
import { Learner, type TrainingDocument } from './learner';

/** The examples in a guideline's manual and, for the guideline that ships, its exercises and demo documents. */
async function shippedExamples(guideline: Guideline): Promise<TrainingDocument[]> {
  const pairs = guideline.data.manual?.sections.flatMap(({ examples }) => examples.map(({ right }) => right)) ?? [];
  const documents: TrainingDocument[] = [];
  if (guideline.data.name === lungCourse.guideline) {
    pairs.push(...[...lungCourse.lessons, ...lungCourse.test].map(({ answer }) => answer));
    for await (const { document } of readDocuments([packagePath('guidelines/lung-2020/demo.xml')], { guideline })) {
      documents.push(document);
    }
  }
  for (const source of pairs.flatMap(({ ja, en }) => [ja, en])) {
    const { text, spans } = readExample(guideline, source);
    documents.push({ text: text.value, spans });
  }
  return documents.filter(({ text, spans }) => spans.length && !checkSpans(guideline, new Text(text), spans).length);
}

/** A learner that starts from all that ships, and from `banks`. */
export async function starterLearner(guideline: Guideline, banks: readonly Bank[] = []): Promise<Learner> {
  const gazetteer = Gazetteer.of([loadStarterBank({ labels: 'hard' }), ...banks]);
  return new Learner(guideline, { gazetteer, examples: await shippedExamples(guideline) });
}
