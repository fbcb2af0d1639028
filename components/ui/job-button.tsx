'use client';

import { useState, type ComponentProps } from 'react';
import { ApiButton } from './action';
import { JobProgress } from './job-progress';

/** Calls a route that answers `{jobId}`, follows the job, and then refreshes the page. */
export function JobButton(props: Omit<ComponentProps<typeof ApiButton>, 'onDone'>) {
  const [jobId, setJobId] = useState<string>();
  return (
    <div className="flex flex-col gap-2">
      <div>
        <ApiButton<{ jobId: string }> {...props} onDone={(started) => setJobId(started.jobId)} />
      </div>
      {jobId && <JobProgress key={jobId} jobId={jobId} />}
    </div>
  );
}
