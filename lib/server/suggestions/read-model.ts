import type { Localized } from '@/lib/i18n/locale';
import type { ExperimentResult } from '@/lib/tagger/experiment';
import type { LeadScope } from '../access/authorize';
import { db } from '../database/client';
import type { TaggerModel } from '../database/generated/client';
import { compareAid, type AidFigures } from './compare-aid';

export type Round = Pick<
  TaggerModel,
  'id' | 'adopted' | 'documents' | 'heldOut' | 'score' | 'scoreBefore' | 'createdAt'
>;

export interface ModelOverview {
  /** Newest first. The first adopted one is in use. */
  rounds: Round[];
  /** Why the latest round of training failed, if it did. */
  trainingFailure?: Localized;
  experiment?: ExperimentResult & { ranAt: Date };
  /** The job of an experiment that is under way. */
  experimentJobId?: string;
  aid: AidFigures[];
  importedDocuments: number;
  /** Only the address's origin, since its path may hold a secret. */
  remote?: { origin: string; failure?: Localized };
}

export async function readModel(scope: LeadScope): Promise<ModelOverview> {
  const where = { projectId: scope.project.id };
  const select = {
    id: true,
    adopted: true,
    documents: true,
    heldOut: true,
    score: true,
    scoreBefore: true,
    createdAt: true,
  };
  const [rounds, training, experiment, job, aid, importedDocuments, remote] = await Promise.all([
    db().taggerModel.findMany({ where, orderBy: { id: 'desc' }, select }),
    db().job.findFirst({ where: { ...where, kind: 'learn', endedAt: { not: null } }, orderBy: { createdAt: 'desc' } }),
    db().experiment.findUnique({ where }),
    db().job.findFirst({ where: { ...where, kind: 'experiment', endedAt: null } }),
    compareAid(scope),
    db().suggestionSet.count({ where: { ...where, source: 'imported' } }),
    db().remoteTagger.findUnique({ where }),
  ]);
  return {
    rounds,
    trainingFailure: (training?.error as { localized: Localized } | null | undefined)?.localized,
    experiment: experiment
      ? { ...(experiment.result as object as ExperimentResult), ranAt: experiment.ranAt }
      : undefined,
    experimentJobId: job?.id,
    aid,
    importedDocuments,
    remote: remote
      ? { origin: new URL(remote.url).origin, failure: (remote.failure as Localized | null) ?? undefined }
      : undefined,
  };
}
