'use client';

import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import type { Person } from '@/components/people/options';
import { JobProgress } from '@/components/ui/job-progress';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { useProjectId } from '@/components/ui/project';
import { importMessages as messages } from '@/lib/i18n/import';
import { FilePicker, type Uploaded } from './file-picker';
import { UploadReview } from './upload-review';

/** `children` show while no upload is under review. */
export function Importer({ people, jobId, children }: { people: Person[]; jobId?: string; children: ReactNode }) {
  const t = useT();
  const router = useRouter();
  const projectId = useProjectId();
  const [upload, setUpload] = useState<Uploaded>();
  if (upload) return <UploadReview upload={upload} people={people} onClose={() => setUpload(undefined)} />;
  return (
    <>
      {jobId && (
        <Card title={t(messages.running)} hint={t(messages.runningHint)}>
          <JobProgress
            jobId={jobId}
            onEnd={({ status }) => status === 'done' && router.push(`/projects/${projectId}/import/${jobId}`)}
          />
        </Card>
      )}
      <FilePicker onUploaded={setUpload} />
      {children}
    </>
  );
}
