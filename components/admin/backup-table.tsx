'use client';

import { useT } from '@/components/ui/locale';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { backupMessages as m } from '@/lib/i18n/backups';
import { fileSize } from '@/lib/i18n/numbers';
import type { Backup } from '@/lib/server/backups/backups';

export function BackupTable({ backups }: { backups: Backup[] }) {
  const t = useT();
  return (
    <Table head={[t(m.made), t(m.kind), t(m.file), t(m.size)]} numeric={[3]}>
      {backups.map(({ path, at, kind, bytes }) => (
        <tr key={path}>
          <td>
            <Time at={at} />
          </td>
          <td className="whitespace-nowrap">{t(m.kinds[kind])}</td>
          <td className="font-mono text-xs break-all">{path}</td>
          <td className="text-right whitespace-nowrap">{bytes === undefined ? '—' : fileSize(bytes)}</td>
        </tr>
      ))}
    </Table>
  );
}
