import { Table } from '@/components/ui/table';
import type { Translate } from '@/lib/i18n/locale';
import { fixed, minutes, percent } from '@/lib/i18n/numbers';
import { qualityMessages } from '@/lib/i18n/quality';
import type { Performance } from '@/lib/server/quality/progress';
import { Bar } from './bar';

const speedOf = ({ spans, activeMs }: Performance) => (spans / activeMs) * 3_600_000;

export function PerformanceTable({
  t,
  people,
  names,
}: {
  t: Translate;
  people: Performance[];
  names: Record<string, string>;
}) {
  const { annotator, documents, dashboard: m } = qualityMessages;
  const fastest = Math.max(...people.map(speedOf).filter(Number.isFinite));
  return (
    <Table head={[annotator, documents, m.minutes, m.speed, m.gold, m.pendingRate].map(t)} numeric={[1, 2, 3, 4, 5]}>
      {people.map((person) => (
        <tr key={person.userId} className="text-right">
          <td className="text-left">{names[person.userId]}</td>
          <td>{fixed(person.documents)}</td>
          <td>{minutes(person.activeMs / person.documents)}</td>
          <td>
            <Bar share={speedOf(person) / fastest}>{fixed(speedOf(person))}</Bar>
          </td>
          <td>
            <Bar share={person.goldF1}>
              {fixed(person.goldF1, 3)} ({person.goldDocuments})
            </Bar>
          </td>
          <td>{percent(person.pending / person.spans)}</td>
        </tr>
      ))}
    </Table>
  );
}
