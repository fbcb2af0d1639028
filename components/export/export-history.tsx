'use client';

import { Badge } from '@/components/ui/badge';
import { useT } from '@/components/ui/locale';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import type { Loss } from '@/lib/formats/catalog';
import { exportMessages as messages, leftOutMessages } from '@/lib/i18n/export';
import { formatMessages, lossMessages } from '@/lib/i18n/formats-export';
import { importMessages } from '@/lib/i18n/import';
import type { Localized, Translate } from '@/lib/i18n/locale';
import { fixed } from '@/lib/i18n/numbers';
import type { ExportRecord } from '@/lib/server/exports/schemas';

/** The names whose count is not zero, each with that count. */
export function countedList<Name extends string>(
  t: Translate,
  names: Record<Name, Localized>,
  counts: Partial<Record<Name, number>>,
): string {
  const present = (Object.keys(names) as Name[]).filter((name) => counts[name]);
  return t(messages.list(present.map((name) => `${t(names[name])} ${fixed(counts[name])}`)));
}

export function ExportHistory({ records }: { records: ExportRecord[] }) {
  const t = useT();
  if (!records.length) return null;
  const { when, by } = importMessages;
  return (
    <section className="flex flex-col gap-2">
      <h2 className="font-semibold">{t(messages.history)}</h2>
      <Table head={[when, by, messages.format, messages.documents, messages.leftOut, messages.notCarried].map(t)}>
        {records.map(({ id, createdAt, choices, leftOut, summary, ...record }) => (
          <tr key={id} className="align-top">
            <td>
              <Time at={createdAt} />
            </td>
            <td>{record.by ?? t(importMessages.commandLine)}</td>
            <td>{t(formatMessages[choices.format])}</td>
            <td>
              {summary ? t(messages.count(summary.documents)) : <Badge>{t(messages.incomplete)}</Badge>}
              <div className="text-xs text-muted">{countedList(t, messages.sides, summary?.splits ?? {})}</div>
            </td>
            <td>{countedList(t, leftOutMessages, leftOut)}</td>
            <td className="max-w-sm">{countedList<Loss>(t, lossMessages, summary?.lost ?? {})}</td>
          </tr>
        ))}
      </Table>
    </section>
  );
}
