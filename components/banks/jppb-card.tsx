'use client';

import { useState } from 'react';
import { ApiButton } from '@/components/ui/action';
import { Badge } from '@/components/ui/badge';
import { JobProgress } from '@/components/ui/job-progress';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { bankMessages } from '@/lib/i18n/banks';

const messages = bankMessages.jppb;

/** Says whether JPPB is loaded, and offers it. With a `projectId`, that project then uses it. */
export function JppbCard({ loaded, admin, projectId }: { loaded: boolean; admin: boolean; projectId?: number }) {
  const t = useT();
  const [job, setJob] = useState<{ jobId: string }>();
  const status = (
    <Badge tone={loaded ? 'success' : 'warning'}>{t(loaded ? messages.loaded : messages.notLoaded)}</Badge>
  );
  return (
    <Card title={t(messages.title)} hint={t(messages.hint)} actions={status}>
      {!loaded && (
        <div className="flex flex-wrap items-center gap-3">
          {admin && (
            <ApiButton path="/api/banks/jppb" body={{ projectId }} onDone={setJob}>
              {t(messages.download)}
            </ApiButton>
          )}
          <span className="text-muted">{t(admin ? messages.offline : messages.askAdmin)}</span>
        </div>
      )}
      {!loaded && job && <JobProgress key={job.jobId} jobId={job.jobId} />}
    </Card>
  );
}
