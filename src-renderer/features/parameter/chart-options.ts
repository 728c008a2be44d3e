import type { Theme } from '@fluentui/react-components';
import type { ChartOptions, Scale } from 'chart.js';
import { bearingSense, compassPoint } from '#shared/directions.ts';
import type { Series } from '#shared/model.ts';
import type { TimeRange } from '#shared/ranges.ts';
import { formatValue } from '#shared/units/format.ts';
import type { UnitSystem } from '#shared/units/systems.ts';
import { formatLocalTime, zoneNames } from '#renderer/ui/local-time.ts';
import { formatTick, timeTicks } from './time-ticks.ts';

const PIXELS_PER_TICK = 72;

interface ChartSetting {
  series: Series;
  range: TimeRange;
  units: UnitSystem;
  theme: Theme;
}

export function chartOptions({ series, range, units, theme }: ChartSetting): ChartOptions<'line'> {
  const unit = series.units[units];
  const sense = bearingSense(series.standardName);
  const text = { color: theme.colorNeutralForeground3, font: { family: theme.fontFamilyBase, size: 12 } };
  const grid = { color: theme.colorNeutralStroke2, tickLength: 0 };
  // The points are already converted, so they are formatted as if this unit were canonical.
  const converted = { ...series, units: { canonical: unit, metric: unit, imperial: unit } };

  return {
    animation: false,
    maintainAspectRatio: false,
    parsing: false,
    locale: 'en-US',
    interaction: { mode: 'nearest', axis: 'x', intersect: false },
    scales: {
      x: {
        type: 'linear',
        min: range.start,
        max: range.end,
        grid,
        border: { color: theme.colorNeutralStroke1 },
        title: { ...text, display: true, text: `Local time (${zoneNames(range.start, range.end)})` },
        ticks: { ...text, padding: 8, maxRotation: 0, callback: (time) => formatTick(Number(time)) },
        afterBuildTicks: (scale: Scale) => {
          scale.ticks = timeTicks(range, scale.chart.width / PIXELS_PER_TICK).map((value) => ({ value }));
        },
      },
      y: {
        type: 'linear',
        grid,
        border: { display: false },
        title: { ...text, display: unit.symbol !== '', text: sense ? `Direction (${sense})` : unit.symbol },
        ...(sense
          ? {
              min: 0,
              max: 360,
              ticks: { ...text, padding: 8, stepSize: 90, callback: (value) => compassPoint(Number(value)) },
            }
          : { ticks: { ...text, padding: 8, maxTicksLimit: 8 } }),
      },
    },
    plugins: {
      tooltip: {
        displayColors: false,
        padding: 10,
        backgroundColor: theme.colorNeutralForeground1,
        titleColor: theme.colorNeutralBackground1,
        bodyColor: theme.colorNeutralBackground1,
        titleFont: { ...text.font, size: 14 },
        bodyFont: text.font,
        filter: (_item, index) => index === 0,
        callbacks: {
          title: ([item]) => formatValue(converted, item?.parsed.y ?? NaN, units),
          label: ({ parsed }) => formatLocalTime(parsed.x ?? 0),
        },
      },
    },
  };
}
