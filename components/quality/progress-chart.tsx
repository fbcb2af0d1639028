'use client';

import { Bar, CartesianGrid, ComposedChart, Legend, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { useT } from '@/components/ui/locale';
import { qualityMessages } from '@/lib/i18n/quality';
import type { Progress } from '@/lib/server/quality/progress';

const TEXT = { fill: 'var(--color-muted)', fontSize: 12 };

export function ProgressChart({ days }: Pick<Progress, 'days'>) {
  const t = useT();
  const m = qualityMessages.dashboard;
  return (
    <ComposedChart responsive width="100%" height={230} data={days} aria-label={t(m.chart)}>
      <CartesianGrid vertical={false} stroke="var(--color-line)" yAxisId="finished" />
      <XAxis dataKey="day" tickFormatter={(day: string) => day.slice(5)} tick={TEXT} minTickGap={24} />
      <YAxis yAxisId="finished" allowDecimals={false} tick={TEXT} width="auto" />
      <YAxis yAxisId="submitted" orientation="right" allowDecimals={false} tick={TEXT} width="auto" />
      <Tooltip contentStyle={{ background: 'var(--color-surface)', borderColor: 'var(--color-line)' }} />
      <Legend />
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
