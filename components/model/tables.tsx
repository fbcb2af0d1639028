import { Badge } from '@/components/ui/badge';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { common } from '@/lib/i18n/common';
import type { Localized, Translate } from '@/lib/i18n/locale';
import { modelMessages } from '@/lib/i18n/model';
import { fixed, points } from '@/lib/i18n/numbers';
import type { AidFigures } from '@/lib/server/suggestions/compare-aid';
import type { Round } from '@/lib/server/suggestions/read-model';

const SHOWN_ROUNDS = 6;

export function AidTable({ sides, t }: { sides: AidFigures[]; t: Translate }) {
  const words = modelMessages.aid;
  const rows: [Localized, (side: AidFigures) => string | number][] = [
    [words.annotations, (side) => side.annotations],
    [words.perThousand, (side) => fixed(side.secondsPerThousandCharacters)],
    [words.perSpan, (side) => fixed(side.secondsPerSpan, 1)],
    [words.agreement, (side) => points(side.agreement)],
    [words.pairs, (side) => side.pairs],
  ];
  return (
    <Table head={['', ...sides.map(({ aided }) => t(aided ? words.with : words.without))]} numeric={[1, 2]}>
      {rows.map(([label, cell]) => (
        <tr key={label.en}>
          <th scope="row" className="text-left font-normal">
            {t(label)}
          </th>
          {sides.map((side) => (
            <td key={`${side.aided}`} className="text-right">
              {cell(side)}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

export function RoundsTable({ rounds, t }: { rounds: Round[]; t: Translate }) {
  const words = modelMessages.rounds;
  const inUse = rounds.find(({ adopted }) => adopted);
  const shown = rounds.filter((round, index) => index < SHOWN_ROUNDS || round === inUse);
  return (
    <Table
      head={[words.when, common.status, words.documents, words.heldOut, words.before, words.after].map(t)}
      numeric={[2, 3, 4, 5]}
    >
      {shown.map((round) => (
        <tr key={round.id}>
          <td>
            <Time at={round.createdAt} />
          </td>
          <td>
            {round === inUse ? (
              <Badge tone="success">{t(words.inUse)}</Badge>
            ) : (
              <Badge>{t(round.adopted ? words.replaced : words.refused)}</Badge>
            )}
          </td>
          {[round.documents, round.heldOut, points(round.scoreBefore), points(round.score)].map((cell, column) => (
            <td key={column} className="text-right">
              {cell}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}
