import { axisLabel, type Figure, type LineMark, type Mark, type Panel } from '#shared/figure/figure.ts';
import { breakAtGaps } from '#shared/time/gaps.ts';
import { formatUtcDay } from '#shared/time/time.ts';
import { at, spanOf } from '#core/model/points.ts';
import { bucketFor, stretchOf, thin } from '#core/model/thin.ts';
import type { Input } from '../frame/definition.ts';
import { mainInput, pointsOfInput } from '../inputs.ts';
import { askedPartOf } from './coverage.ts';
import { headlineOf, limitText, titleOf, type Events } from './wording.ts';

/** More than a printed page can tell apart. */
const COLUMNS = 1500;
const DATED_PEAKS = 3;

/** The record with its events marked, over how much of each month it covers. */
export function figureOf(outcome: Events): Figure {
  const input = mainInput(outcome.inputs);
  const { rule, limit, events } = outcome.result;
  const marks: Mark[] = [recordLine(input)];
  if (limit !== null && rule !== 'fall')
    marks.push({ kind: 'rule', axis: 'y', at: limit, dash: 'dashed', label: limitText(outcome) });
  if (events.length > 0) {
    const [x, y] = [events.map(({ peakTime }) => peakTime), events.map(({ peak }) => peak)];
    marks.push({ kind: 'dots', x, y, color: 1, label: "Event's peak" });
  }
  if (rule === 'top') {
    const dated = events.slice(0, DATED_PEAKS);
    const points = dated.map(({ peakTime, peak }) => ({
      x: peakTime,
      y: peak,
      text: formatUtcDay(peakTime),
    }));
    marks.push({ kind: 'labels', points });
  }
  const unit = input.unit.symbol;
  return {
    title: titleOf(outcome),
    x: { label: 'Time', scale: 'time' },
    panels: [
      { y: { label: axisLabel(input.title, unit, input.datum), unit }, marks },
      coveragePanel(outcome),
    ],
    notes: [headlineOf(outcome)],
  };
}

/** Thinned as a chart is, since a figure travels to the screen. */
function recordLine(input: Input): LineMark {
  const { trace } = stretchOf(pointsOfInput(input));
  const { times, values, gaps } = thin(trace, bucketFor(spanOf(input) ?? { start: 0, end: 1 }, COLUMNS));
  const { x, y } = breakAtGaps(times, gaps, (index) => at(values, index));
  return { kind: 'line', x, y, weight: 'thin' };
}

/** A bar for each month, which ends where the period does. */
function coveragePanel({ result, period }: Events): Panel {
  const parts = result.coverage.flatMap(({ year, months }) =>
    months.flatMap((share, index) => {
      const part = askedPartOf(period, year, index + 1);
      return part && share ? { ...part, percent: 100 * share } : [];
    }),
  );
  const marks = [...Map.groupBy(parts, ({ start, end }) => end - start)].map(([width, alike]): Mark => ({
    kind: 'bars',
    x: alike.map(({ start }) => start + width / 2),
    y: alike.map(({ percent }) => percent),
    width,
    color: 'muted',
    isFaint: true,
  }));
  return {
    y: { label: axisLabel('Coverage', '%'), unit: '%', min: 0, max: 100 },
    height: 0.35,
    marks,
  };
}
