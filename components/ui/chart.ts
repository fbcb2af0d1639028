/** The look of a chart's ticks and labels. */
export const CHART_TEXT = { fill: 'var(--color-muted)', fontSize: 12 };
