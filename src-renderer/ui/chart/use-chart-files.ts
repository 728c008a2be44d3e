import { useMutation, useQueries, type UseMutationResult } from '@tanstack/react-query';
import { areSimulated } from '#shared/domain/imports.ts';
import type { ImageFormat, Plotted, SeriesRef, ShownValues } from '#shared/domain/plot.ts';
import type { TimeRange } from '#shared/time/time.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { call, queryOf } from '#renderer/data/queries.ts';
import { useToast } from '../page/toasts.tsx';
import { savedValues, useSaveFile, type Saved } from '../page/use-save-file.tsx';
import { copyImage } from '../sharing/copy-image.ts';
import { chartPng, chartSvg } from './chart-image.ts';
import type { Scene } from './chart-options.ts';
import { usePictureCaptions, type Pictured } from './use-picture-captions.ts';

/** Gives an SVG's text or a PNG's data URL. It fails while there is nothing to draw. */
export type ChartImage = (format: ImageFormat) => Promise<string>;

/** A chart or figure as it is now. */
export interface Picture {
  image: ChartImage;
  /** What an image's file is named for, where that is more than the page's own series. */
  namedFor?: SeriesRef[];
  values: ShownValues;
  /** The part of the period that is in view, where that is not all of it. */
  zoom?: TimeRange | null | undefined;
}

/** What can be made of the chart as it is now. The actions tell the user how they went. */
export interface ChartFiles {
  image: ChartImage;
  saveImage: (format: ImageFormat) => void;
  copyImage: () => void;
  /** Saves every value in view as a long CSV. */
  exportPlotted: () => void;
  isExporting: boolean;
}

interface Subject {
  title: string;
  scene: Scene;
  plotted: Plotted;
  notes: string[];
  fetching: Pictured['fetching'];
}

export function useChartFiles(subject: Subject | null): ChartFiles {
  const info = useAppInfo();
  const [units, toast, captionsFor] = [useUnitSystem(), useToast(), usePictureCaptions()];
  const platformKeys = [...new Set(subject?.plotted.series.map(({ platformKey }) => platformKey))];
  const platforms = useQueries({
    queries: platformKeys.map((platformKey) => queryOf('platforms.get', { platformKey })),
  });

  const image: ChartImage = async (format) => {
    const { scene, ...pictured } = subject ?? notDrawn();
    const owners = platforms.map(({ data }) => data?.organization?.name);
    return (format === 'png' ? chartPng : chartSvg)(scene, await captionsFor({ ...pictured, owners }));
  };

  const saving = useSaveChart(subject?.plotted.series ?? [], image);
  const copying = useMutation({
    mutationFn: async () => copyImage(await image('png')),
    onSuccess: () => toast({ intent: 'success', title: 'Copied the chart', body: 'Paste it as a picture.' }),
    meta: { failureTitle: 'It could not be copied.' },
  });
  const exporting = useSaveFile('The values could not be exported.', async () => {
    const { plotted, fetching } = subject ?? notDrawn();
    const saved = await call('plot.export', { ...plotted, units });
    if (!saved) return null;
    if (fetching.isLoading || fetching.problem !== null || info.isOffline)
      saved.warnings.unshift('The file has only what the library already held.');
    return savedValues(
      saved,
      areSimulated(
        info,
        plotted.series.map(({ platformKey }) => platformKey),
      ),
    );
  });
  return {
    image,
    saveImage: saving.mutate,
    copyImage: () => copying.mutate(),
    exportPlotted: () => exporting.mutate(),
    isExporting: exporting.isPending,
  };
}

export function notDrawn(): never {
  throw new Error('The chart has not been drawn yet.');
}

/** The file is named for `series`. */
export function useSaveChart(
  series: SeriesRef[],
  image: ChartImage,
): UseMutationResult<Saved | null, Error, ImageFormat> {
  return useSaveFile('The chart could not be saved.', async (format: ImageFormat) => {
    const file = await call('plot.saveImage', { series, format, content: await image(format) });
    return file && { file, title: 'Saved the chart' };
  });
}
