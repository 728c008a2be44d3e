import type { seriesCalls } from '#shared/contract/calls/series.ts';
import type { CallInput, Handlers } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { PNG_DATA_URL } from '#shared/domain/map-data.ts';
import type { SavedFile } from '#shared/domain/model.ts';
import { TABLE_PAGE_TIMES, type TablePage } from '#shared/domain/plot.ts';
import { DAY, type TimeRange } from '#shared/time/time.ts';
import type { Host } from '#core/base/host.ts';
import { chartStem } from '#core/export/file-names.ts';
import { saveWhole } from '#core/export/save-whole.ts';
import type { PreferenceKeeper } from '#core/features/preferences/preference-keeper.ts';
import { readCaveats } from '#core/library/caveats.ts';
import type { Collections } from '#core/library/collections.ts';
import type { Library } from '#core/library/library.ts';
import { hasPoints, resolveSeries, shownRuns } from '#core/library/read-series.ts';
import { fetchSelection, readSelection } from '#core/library/selections.ts';
import { statisticsOf } from '#core/library/statistics.ts';
import { concatPoints, NO_POINTS, pointsWithin, type Points } from '#core/model/points.ts';
import { fetchPlot, readPlot } from './plot.ts';
import { saveDownload, savePlotted } from './save-values.ts';

const SIGNATURES = { png: Buffer.from('89504e470d0a1a0a', 'hex'), svg: Buffer.from('<svg ') };

interface ChartContext extends Library {
  collections: Collections;
  preferences: PreferenceKeeper;
}

export function chartHandlers(context: ChartContext, host: Host): Pick<Handlers, keyof typeof seriesCalls> {
  const { collections, preferences } = context;
  return {
    'observations.read': (selection) => readSelection(collections.libraryOf(selection), selection),
    'observations.fetch': async (selection) => ({
      warnings: await fetchSelection(collections.libraryOf(selection), selection),
    }),

    'plot.read': (request) => readPlot(collections.libraryOf(request), request),
    'plot.fetch': async (request) => ({
      warnings: await fetchPlot(collections.libraryOf(request), request),
    }),
    'plot.statistics': (plotted) => statisticsOf(collections.libraryOf(plotted), plotted),
    'plot.caveats': (plotted) => readCaveats(collections.libraryOf(plotted), plotted),
    'plot.rows': (request) => readTablePage(collections.libraryOf(request), request),

    'export.csv': (request) => saveDownload(collections.libraryOf(request), host, request),
    'plot.export': async (request) =>
      savePlotted(collections.libraryOf(request), host, request, await preferences.read()),
    'plot.saveImage': (request) => saveChartImage(context, host, request),
  };
}

async function saveChartImage(
  library: Library,
  host: Host,
  { series, format, content }: CallInput<'plot.saveImage'>,
): Promise<SavedFile | null> {
  const bytes =
    format === 'png' ? Buffer.from(content.slice(PNG_DATA_URL.length), 'base64') : Buffer.from(content);
  if (!bytes.subarray(0, SIGNATURES[format].length).equals(SIGNATURES[format]))
    throw new SeicheError('invalid-input', `The image is not in ${format.toUpperCase()} format.`);
  return saveWhole(library, host, `${chartStem(series, library.clock())}.${format}`, (draft) =>
    draft.writeFile(bytes),
  );
}

/** A page is found by time, not by row number, so that the last page costs no more than the first. */
function readTablePage(library: Library, request: CallInput<'plot.rows'>): TablePage {
  const { range, hidden, direction } = request;
  const series = resolveSeries(library, request.series);
  const at = Math.min(Math.max(request.at, range.start), range.end);
  const isForward = direction === 'from';
  const hasAny = (part: TimeRange): boolean => series.some((each) => hasPoints(library, each, part, hidden));

  // Outward from `at`, in ever longer steps, until each series has filled a page or the range has ended.
  const nearest = series.map((each) => {
    let points = NO_POINTS;
    for (let near = 0, far = DAY; ; near = far, far = Math.min(2 * far, far + 366 * DAY)) {
      const step = isForward
        ? { start: at + near, end: Math.min(at + far, range.end) }
        : { start: Math.max(at - far, range.start), end: at - near };
      if (step.start >= step.end) return points;
      const more = [...shownRuns(library, each, step, hidden)];
      points = concatPoints(isForward ? [points, ...more] : [...more, points]);
      if (distinctTimes([points]).length >= TABLE_PAGE_TIMES) return points;
    }
  });

  const all = distinctTimes(nearest);
  const times = isForward ? all.subarray(0, TABLE_PAGE_TIMES) : all.subarray(-TABLE_PAGE_TIMES);
  const page = { start: times[0] ?? at, end: (times.at(-1) ?? at - 1) + 1 };
  return {
    columns: nearest.map((points, index) => {
      const { times, values, flags, depths } = pointsWithin(points, page);
      return {
        times: times.slice(),
        values: values.slice(),
        flags: new Uint8Array(flags),
        depths: series[index]?.profiling ? depths.slice() : NO_POINTS.depths,
      };
    }),
    hasEarlier: hasAny({ start: range.start, end: page.start }),
    hasLater: hasAny({ start: page.end, end: range.end }),
  };
}

function distinctTimes(columns: readonly Points[]): Float64Array {
  return Float64Array.from(new Set(columns.flatMap(({ times }) => [...times]))).sort();
}
