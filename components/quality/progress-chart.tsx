'use client';

import { Bar, CartesianGrid, ComposedChart, Legend, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { CHART_TEXT } from '@/components/ui/chart';
import { useT } from '@/components/ui/locale';
import { qualityMessages } from '@/lib/i18n/quality';
import type { Progress } from '@/lib/server/quality/progress';

export function ProgressChart({ days }: Pick<Progress, 'days'>) {
  const t = useT();
  const m = qualityMessages.dashboard;
  return (
    <ComposedChart responsive width="100%" height={230} data={days} aria-label={t(m.chart)}>
      <CartesianGrid vertical={false} stroke="var(--color-line)" yAxisId="finished" />
      <XAxis dataKey="day" tickFormatter={(day: string) => day.slice(5)} tick={CHART_TEXT} minTickGap={24} />
      <YAxis yAxisId="finished" allowDecimals={false} tick={CHART_TEXT} width="auto" />
      <YAxis yAxisId="submitted" orientation="right" allowDecimals={false} tick={CHART_TEXT} width="auto" />
      <Tooltip contentStyle={{ background: 'var(--color-surface)', borderColor: 'var(--color-line)' }} />
      <Legend itemSorter="dataKey" />
      <Bar
        yAxisId="submitted"
        dataKey="submitted"
        name={`${t(m.submitted)} →`}
        fill="var(--color-accent)"
        fillOpacity={0.4}
        isAnimationActive={false}
      />
      <Line
        yAxisId="finished"
        dataKey="finished"
        name={`← ${t(m.finished)}`}
        stroke="var(--color-success)"
        strokeWidth={2}
        dot={false}
        isAnimationActive={false}
      />
    </ComposedChart>
  );
}
