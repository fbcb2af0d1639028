'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState } from 'react';
import { api } from '@/lib/client/api';
import { common } from '@/lib/i18n/common';
import { serverMessages } from '@/lib/i18n/server';
import type { JobView } from '@/lib/server/jobs/jobs';
import { ApiButton } from './action';
import { Notice } from './badge';
import { useT } from './locale';

/** Follows a job, offers to cancel it, and shows why it failed. Without `onEnd`, the page is refreshed when it ends. */
export function JobProgress<Result = unknown>({
  jobId,
  onEnd,
}: {
  jobId: string;
  onEnd?: (job: JobView<Result>) => void;
}) {
  const t = useT();
  const router = useRouter();
  const [job, setJob] = useState<JobView<Result>>();
  const ended = useEffectEvent((last: JobView<Result>) => (onEnd ? onEnd(last) : router.refresh()));
  useEffect(() => {
    let watching = true;
    const poll = async (delay: number) => {
      const read = await api<JobView<Result>>('GET', `/api/jobs/${jobId}`).catch(() => undefined);
      if (!watching) return;
      if (read) setJob(read);
      if (read && read.status !== 'queued' && read.status !== 'running') ended(read);
      else setTimeout(() => void poll(Math.min(delay * 1.3, 1000)), delay);
    };
    void poll(100);
    return () => void (watching = false);
  }, [jobId]);

  if (job?.status === 'done') return null;
  if (job?.status === 'cancelled') return <Notice>{t(serverMessages.cancelled)}</Notice>;
  if (job?.error) return <Notice tone="danger">{t(job.error.localized)}</Notice>;
  const label = t(job?.status === 'running' ? common.working : common.waiting);
  return (
    <div className="flex items-center gap-3">
      <span className="text-muted">{label}</span>
      <progress aria-label={label} className="h-1.5 flex-1" value={job?.total ? job.done / job.total : undefined} />
      <ApiButton small method="DELETE" path={`/api/jobs/${jobId}`} onDone={() => {}}>
        {t(common.cancel)}
      </ApiButton>
    </div>
  );
}
