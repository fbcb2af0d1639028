import { getT, pageActor, pageScope, type ProjectPageProps } from '@/app/context';
import { ExperimentResult } from '@/components/model/experiment-result';
import { ImportedCard, RemoteCard } from '@/components/model/other-taggers';
import { RunExperiment } from '@/components/model/run-experiment';
import { AidTable, RoundsTable } from '@/components/model/tables';
import { ApiForm } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { Checkbox, Field, PercentInput } from '@/components/ui/field';
import { Card, EmptyState, Page } from '@/components/ui/page';
import { common } from '@/lib/i18n/common';
import { modelMessages as words } from '@/lib/i18n/model';
import { readModel } from '@/lib/server/suggestions/read-model';

export default async function ModelPage({ params }: ProjectPageProps) {
  const scope = await pageScope(params, 'lead');
  const [t, actor, model] = await Promise.all([getT(), pageActor(), readModel(scope)]);
  const { id, suggestionsOn, unaidedShare } = scope.project;
  const path = `/api/projects/${id}/model`;
  return (
    <Page title={t(words.title)} hint={t(words.hint)}>
      <Card title={t(words.experiment.title)} hint={t(words.experiment.hint)}>
        <RunExperiment path={`${path}/experiment`} runningJobId={model.experimentJobId} />
        {model.experiment ? (
          <ExperimentResult experiment={model.experiment} guideline={scope.guideline} t={t} />
        ) : (
          <EmptyState title={t(words.experiment.none)}>{t(words.experiment.noneHint)}</EmptyState>
        )}
      </Card>
      <div className="grid gap-5 lg:grid-cols-2">
        <Card title={t(words.settings.title)}>
          <ApiForm method="PUT" path={path} submit={t(common.save)}>
            <Checkbox name="suggestionsOn" label={t(words.settings.on)} defaultChecked={suggestionsOn} />
            <Field label={t(words.settings.unaided)} hint={t(words.settings.unaidedHint)}>
              <PercentInput name="unaidedShare" share={unaidedShare} />
            </Field>
          </ApiForm>
        </Card>
        <Card title={t(words.aid.title)} hint={t(words.aid.hint)}>
          <AidTable sides={model.aid} t={t} />
        </Card>
      </div>
      <Card title={t(words.rounds.title)} hint={t(words.rounds.hint)}>
        {model.trainingFailure && <Notice tone="danger">{t(model.trainingFailure)}</Notice>}
        {model.rounds.length ? <RoundsTable rounds={model.rounds} t={t} /> : <p>{t(words.rounds.none)}</p>}
      </Card>
      <div className="grid gap-5 lg:grid-cols-2">
        <ImportedCard path={`${path}/imported`} documents={model.importedDocuments} t={t} />
        <RemoteCard path={`${path}/remote`} remote={model.remote} admin={actor.admin} t={t} />
      </div>
    </Page>
  );
}
