'use client';

import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { ApiButton } from '@/components/ui/action';
import { JobProgress } from '@/components/ui/job-progress';
import { useT } from '@/components/ui/locale';
import { modelMessages } from '@/lib/i18n/model';

/** `runningJobId` is an experiment that was under way when the page loaded. */
export function RunExperiment({ path, runningJobId }: { path: string; runningJobId?: string }) {
  const t = useT();
  const router = useRouter();
  const [job, setJob] = useState({ id: runningJobId, running: Boolean(runningJobId) });
  const end = () => {
    setJob({ ...job, running: false });
    router.refresh();
  };
  return (
    <div className="flex flex-wrap items-center gap-3">
      <ApiButton<{ jobId: string }>
        variant="primary"
        path={path}
        disabled={job.running}
        onDone={({ jobId }) => setJob({ id: jobId, running: true })}
      >
        {t(modelMessages.experiment.run)}
      </ApiButton>
      <div className="min-w-0 flex-1">{job.id && <JobProgress key={job.id} jobId={job.id} onEnd={end} />}</div>
    </div>
  );
}
