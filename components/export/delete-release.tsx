'use client';

import { useRouter } from 'next/navigation';
import { ApiButton } from '@/components/ui/action';
import { useT } from '@/components/ui/locale';
import { useProjectId } from '@/components/ui/project';
import { common } from '@/lib/i18n/common';
import { releaseMessages as messages } from '@/lib/i18n/releases';

export function DeleteRelease({ id, name }: { id: string; name: string }) {
  const t = useT();
  const router = useRouter();
  const projectId = useProjectId();
  return (
    <ApiButton
      variant="danger"
      method="DELETE"
      path={`/api/projects/${projectId}/releases/${id}`}
      confirm={t(messages.confirmDelete(name))}
      onDone={() => router.push(`/projects/${projectId}/export/releases`)}
    >
      {t(common.remove)}
    </ApiButton>
  );
}
