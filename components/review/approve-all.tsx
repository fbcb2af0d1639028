'use client';

import { useRouter } from 'next/navigation';
import { useAction } from '@/components/ui/action';
import { Button } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { useProjectId } from '@/components/ui/project';
import { api } from '@/lib/client/api';
import { reviewMessages as m } from '@/lib/i18n/review';

export function ApproveAll({ work }: { work: { id: string; revision: number }[] }) {
  const t = useT();
  const router = useRouter();
  const projectId = useProjectId();
  const { run, busy, failure } = useAction();
  async function approve() {
    for (const { id, revision } of work) {
      await api('POST', `/api/projects/${projectId}/annotations/${id}/review`, { verdict: 'approved', revision });
    }
  }
  return (
    <>
      {failure}
      <Button
        disabled={busy}
        onClick={() => confirm(t(m.approveAllConfirm)) && run(() => approve().finally(() => router.refresh()))}
      >
        {t(m.approveAll(work.length))}
      </Button>
    </>
  );
}
