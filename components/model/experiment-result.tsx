import { Stat } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import type { Guideline } from '@/lib/core/guideline';
import { common } from '@/lib/i18n/common';
import { nameIn, type Localized, type Translate } from '@/lib/i18n/locale';
import { modelMessages } from '@/lib/i18n/model';
import { fixed, points } from '@/lib/i18n/numbers';
import type { ModelOverview } from '@/lib/server/suggestions/read-model';
import type { Score } from '@/lib/tagger/score';
import { LearningCurve } from './learning-curve';

const words = modelMessages.experiment;

function Rates({ precision, recall, f1, gold, offered }: Score['total']) {
  return [points(offered ? precision : null), points(gold ? recall : null), points(f1), gold].map((cell, column) => (
    <td key={column} className="text-right">
      {cell}
    </td>
  ));
}

export function ExperimentResult({
  experiment,
  guideline,
  t,
}: {
  experiment: NonNullable<ModelOverview['experiment']>;
  guideline: Guideline;
  t: Translate;
}) {
  const { score, curve, documents, groups, folds, turns, ranAt } = experiment;
  const [half, all] = curve.slice(-2);
  const attributeLabels = Object.fromEntries(guideline.data.attributes.map(({ name, label }) => [name, label]));
  const named = (name: string, definition?: { label: Localized }) => (
    <th scope="row" className="text-left font-normal">
      <span className="font-medium">{name}</span>{' '}
      <span className="text-muted">{definition && t(definition.label)}</span>
    </th>
  );
  return (
    <>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <Table head={[common.tag, words.precision, words.recall, words.f1, words.spans].map(t)} numeric={[1, 2, 3, 4]}>
          {score.tags.map(({ tag, ...rates }) => (
            <tr key={tag}>
              {named(tag, guideline.tag(tag))}
              <Rates {...rates} />
            </tr>
          ))}
          <tr className="bg-sunken font-medium">
            {named(t(words.overall))}
            <Rates {...score.total} />
          </tr>
        </Table>
        <div className="flex min-w-0 flex-col gap-3">
          <h3 className="font-medium">{t(words.curve)}</h3>
          <LearningCurve curve={curve} />
          {half && all && (
            <p className="text-muted">{t(words.gain(`${all.f1 >= half.f1 ? '+' : ''}${points(all.f1 - half.f1)}`))}</p>
          )}
          <Table head={[words.attribute, words.accuracy, words.spans].map(t)} numeric={[1, 2]}>
            {score.attributes.map(({ attribute, accuracy, spans }) => (
              <tr key={attribute}>
                {named(t(nameIn(attributeLabels, attribute)))}
                <td className="text-right">{points(accuracy)}</td>
                <td className="text-right">{spans}</td>
              </tr>
            ))}
          </Table>
          <Stat
            label={t(words.actions)}
            value={fixed(score.actions.withSuggestions, 2)}
            hint={t(words.byHand(fixed(score.actions.byHand, 2)))}
          />
        </div>
      </div>
      <p className="text-xs text-muted">
        <Time at={ranAt} /> · {t(words.basis(documents, groups, folds, turns))}
      </p>
    </>
  );
}
