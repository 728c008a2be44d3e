import type { StratificationResult } from '#shared/domain/analysis/stratification.ts';
import { axisLabel, type Column, type Figure, type Mark, type Panel } from '#shared/figure/figure.ts';
import { breakAtGaps, findGaps } from '#shared/time/gaps.ts';
import { MIXED_BELOW } from './layers.ts';

/** More profiles than this blur into each other, so each day's median is drawn. */
const MOST_DRAWN = 2000;

export function figureOf(title: string, result: StratificationResult, isOfSeasons: boolean): Figure {
  const isDaily = isOfSeasons || result.count > MOST_DRAWN;
  const columns = isDaily ? result.daily : result.profiles;
  const times = Float64Array.from(columns.times);
  const gaps = findGaps(times);
  const { x } = breakAtGaps(times, gaps, () => null);
  const broken = (column: Column): Column => breakAtGaps(times, gaps, (i) => column[i] ?? null).y;

  const seasons = (): Panel => ({
    y: { label: axisLabel('Upper minus lower water', '°C'), unit: '°C' },
    marks: [
      ...result.seasons.flatMap(({ seen }): Mark[] =>
        seen ? [{ kind: 'span', axis: 'x', ...seen, label: 'Stratified' }] : [],
      ),
      { kind: 'rule', axis: 'y', at: MIXED_BELOW, dash: 'dashed', label: `Mixed below ${MIXED_BELOW} °C` },
      { kind: 'line', x, y: broken(result.daily.contrast), label: 'Daily mean' },
    ],
  });
  const seasonal: Mark = {
    kind: 'line',
    x,
    y: broken(columns.seasonal),
    color: 1,
    dash: 'dashed',
    label: 'Seasonal thermocline',
  };
  const statistic = isDaily ? 'daily median' : null;
  const layers = (): Panel => ({
    y: {
      label: axisLabel('Depth', 'm', statistic),
      unit: 'm',
      isReversed: true,
      min: 0,
      max: result.reach[1],
    },
    marks: [
      { kind: 'band', x, low: broken(columns.top), high: broken(columns.bottom), label: 'Metalimnion' },
      { kind: 'line', x, y: broken(columns.thermocline), label: 'Thermocline' },
      ...(columns.seasonal.some((depth, i) => depth !== columns.thermocline[i]) ? [seasonal] : []),
    ],
  });
  const stability: Panel = {
    y: { label: axisLabel('Schmidt stability', 'J/m²', statistic), unit: 'J/m²' },
    marks: [{ kind: 'line', x, y: broken(columns.schmidt), color: 'ink' }],
    height: 0.8,
  };
  return {
    title,
    x: { label: 'Date', scale: 'time' },
    panels: [
      isOfSeasons ? seasons() : layers(),
      ...(columns.schmidt.some((value) => value !== null) ? [stability] : []),
    ],
  };
}
