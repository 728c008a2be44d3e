import { typedWhenSchema } from '../time/typed-times.ts';
import { fromWallTime, UTC } from '../time/time-zones.ts';
import { DAY, formatUtc } from '../time/time.ts';
import type { Axis, Figure } from './figure.ts';
import { FigureSettingError, type FigureSettings } from './settings.ts';

const LARGEST = 1e30;

/** A day, month or year is included whole, as the axis's own clocks have it unless the text names a zone. */
function parseTime(typed: string, { zone }: Axis, end: 'start' | 'end'): number {
  const { data, error } = typedWhenSchema.safeParse(typed);
  if (!data) throw new FigureSettingError(`The limit “${typed}” is not a time. ${error.issues[0]?.message}`);
  const time = data.end - data.start < DAY ? data.start : data[end];
  return /:\d\d.*(z|utc|gmt|[+\p{Pd}−]\d)/iu.test(typed) ? time : fromWallTime(time, zone ?? UTC);
}

function parseLimit(typed: string, axis: Axis, end: 'start' | 'end'): number | undefined {
  if (typed === '') return undefined;
  if (axis.scale === 'time') return parseTime(typed, axis, end);
  const value = Number(typed.replace(/^[−–]/, '-'));
  if (!(Math.abs(value) < LARGEST))
    throw new FigureSettingError(`The limit “${typed}” is not a number such as 2.5.`);
  if (axis.scale === 'log' && value <= 0)
    throw new FigureSettingError(`A logarithmic axis cannot reach ${typed}. Its limits are above zero.`);
  return value;
}

function editAxis<Edited extends Axis>(axis: Edited, label = '', limits = ''): Edited {
  const ends = (limits.trim() || '..').split(/\.\.|…|\sto\s/).map((end) => end.trim());
  if (ends.length !== 2)
    throw new FigureSettingError(`Write limits as LOW..HIGH, such as 0..25 or ..25, not “${limits}”.`);
  const [min = axis.min, max = axis.max] = ends.map((end, index) =>
    parseLimit(end, axis, index === 0 ? 'start' : 'end'),
  );
  if (limits.trim() && min !== undefined && max !== undefined && min >= max) {
    const [low, high] = [min, max].map(axis.scale === 'time' ? formatUtc : String);
    throw new FigureSettingError(`The lower limit, ${low}, is not below the upper one, ${high}.`);
  }
  return { ...axis, label: label.trim() || axis.label, min, max };
}

export function applySettings(figure: Figure, settings: FigureSettings): Figure {
  const { title = figure.title, yLabel = [], yLimits = [] } = settings;
  const named = Math.max(yLabel.length, yLimits.length);
  if (named > figure.panels.length)
    throw new FigureSettingError(
      `Labels or limits were given for ${named} panels, and the figure has ${figure.panels.length}.`,
    );
  const has = (kind: string): boolean =>
    figure.panels.some(({ marks }) => marks.some((mark) => mark.kind === kind));
  if ((settings.colorLabel || settings.colorLimits) && !has('cells'))
    throw new FigureSettingError('This figure has no color bar to give a label or limits.');
  if ((settings.xLabel || settings.xLimits || named > 0) && has('rose'))
    throw new FigureSettingError('A wind rose has no axes to give labels or limits.');
  return {
    ...figure,
    title,
    x: editAxis(figure.x, settings.xLabel, settings.xLimits),
    panels: figure.panels.map((panel, index) => ({
      ...panel,
      y: editAxis(panel.y, yLabel[index], yLimits[index]),
      marks: panel.marks.map((mark) =>
        mark.kind === 'cells'
          ? { ...mark, axis: editAxis(mark.axis, settings.colorLabel, settings.colorLimits) }
          : mark,
      ),
    })),
  };
}
