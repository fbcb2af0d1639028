'use client';

import { CartesianGrid, LabelList, Line, LineChart, XAxis, YAxis } from 'recharts';
import { CHART_TEXT } from '@/components/ui/chart';
import { useT } from '@/components/ui/locale';
import { modelMessages } from '@/lib/i18n/model';
import { points } from '@/lib/i18n/numbers';
import type { ExperimentResult } from '@/lib/tagger/experiment';

export function LearningCurve({ curve }: Pick<ExperimentResult, 'curve'>) {
  const t = useT();
  const words = modelMessages.experiment;
  const spoken = curve.map(({ documents, f1 }) => `${documents}: ${points(f1)}`).join(', ');
  return (
    <div role="img" aria-label={`${t(words.curve)} (${t(words.trainingDocuments)}: F1). ${spoken}`}>
      <LineChart
        responsive
        width="100%"
        height={210}
        data={curve}
        accessibilityLayer={false}
        margin={{ top: 20, right: 20, bottom: 14 }}
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis
          dataKey="documents"
          type="number"
          domain={[0, 'dataMax']}
          ticks={curve.map(({ documents }) => documents)}
          padding={{ left: 20 }}
          tick={CHART_TEXT}
          label={{ value: t(words.trainingDocuments), position: 'insideBottom', offset: -10, ...CHART_TEXT }}
        />
        <YAxis domain={[0, 1]} tickFormatter={(f1: number) => `${f1 * 100}`} tick={CHART_TEXT} width={36} />
        <Line dataKey="f1" stroke="var(--color-accent)" strokeWidth={2} isAnimationActive={false}>
          <LabelList position="top" offset={8} formatter={(f1) => points(Number(f1))} {...CHART_TEXT} />
        </Line>
      </LineChart>
    </div>
  );
}
