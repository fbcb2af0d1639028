import { JobProgress } from '@/components/ui/job-progress';
import { Time } from '@/components/ui/time';
import type { Translate } from '@/lib/i18n/locale';
import { qualityMessages } from '@/lib/i18n/quality';
import type { Snapshot } from '@/lib/server/quality/snapshots';

/** Says when figures lag behind the project, and follows the job that renews them. */
export function SnapshotState({ t, snapshot: { asOf, jobId } }: { t: Translate; snapshot: Snapshot<unknown> }) {
  return (
    <>
      {asOf && (
        <p className="text-muted">
          {t(qualityMessages.asOf)} <Time at={asOf} />
        </p>
      )}
      {jobId && <JobProgress key={jobId} jobId={jobId} />}
    </>
  );
}
