'use client';

import { useEffect, useState } from 'react';
import { Field, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { bankMessages } from '@/lib/i18n/banks';
import { common } from '@/lib/i18n/common';
import type { MapPoint } from '@/lib/normalize/paper/statistics';
import { Labels } from './labels';

const { map: messages, figures } = bankMessages;
const [WIDTH, HEIGHT, MARGIN] = [560, 340, 8];
const GOLDEN_ANGLE = 137.5;

/** One of the two maps of the paper's Figure 2. */
function Plot({
  points,
  kind,
  terms,
  chosen,
  onPoint,
}: {
  points: MapPoint[];
  kind: 'hard' | 'soft';
  terms: string[];
  chosen: string;
  onPoint: (point: MapPoint) => void;
}) {
  const t = useT();
  const [places, setPlaces] = useState<number[][]>();
  useEffect(() => {
    const left = new AbortController();
    const labels = points.map((point) => (kind === 'hard' ? [{ term: point.term, score: 1 }] : point.labels));
    void import('@/lib/normalize/paper/layout')
      .then(({ layOut }) => layOut(labels, left.signal))
      .then((found) => left.signal.aborted || setPlaces(found));
    return () => left.abort();
  }, [points, kind]);
  return (
    <figure className="min-w-0">
      <figcaption className="mb-1 text-xs font-medium text-muted">
        {t(figures[kind])} {!places && t(common.working)}
      </figcaption>
      <svg
        role="img"
        aria-label={`${t(messages.title)}: ${t(figures[kind])}`}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        className="w-full rounded-md border"
      >
        {places?.map(([x, y], index) => {
          const point = points[index]!;
          return (
            <circle
              key={index}
              cx={MARGIN + x! * (WIDTH - 2 * MARGIN)}
              cy={MARGIN + y! * (HEIGHT - 2 * MARGIN)}
              r={point.term === chosen ? 5 : 3.5}
              fill={`oklch(0.62 0.16 ${terms.indexOf(point.term) * GOLDEN_ANGLE})`}
              opacity={!chosen || point.term === chosen ? 0.85 : 0.12}
              onPointerEnter={() => onPoint(point)}
            />
          );
        })}
      </svg>
    </figure>
  );
}

export function LabelMap({ points }: { points: MapPoint[] }) {
  const t = useT();
  const [chosen, setChosen] = useState('');
  const [pointed, setPointed] = useState<MapPoint>();
  const terms = [...new Set(points.map(({ term }) => term))];
  const highlight = (
    <Field label={t(messages.highlight)} className="w-48">
      <Select value={chosen} onChange={({ target }) => setChosen(target.value)}>
        <option value="">{t(common.all)}</option>
        {terms.map((term) => (
          <option key={term}>{term}</option>
        ))}
      </Select>
    </Field>
  );
  return (
    <Card title={t(messages.title)} hint={t(messages.hint(points.length, terms.length))} actions={highlight}>
      <div className="grid gap-4 md:grid-cols-2">
        {(['hard', 'soft'] as const).map((kind) => (
          <Plot key={kind} points={points} kind={kind} terms={terms} chosen={chosen} onPoint={setPointed} />
        ))}
      </div>
      <div className="min-h-16">
        {pointed ? (
          <>
            <p lang="ja" className="font-medium">{`${pointed.phrase}（${pointed.term}）`}</p>
            <Labels labels={pointed.labels} />
          </>
        ) : (
          <p className="text-muted">{t(messages.point)}</p>
        )}
      </div>
    </Card>
  );
}
