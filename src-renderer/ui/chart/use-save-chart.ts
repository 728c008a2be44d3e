import type { UseMutationResult } from '@tanstack/react-query';
import type { ImageFormat, SeriesRef, ShownValues } from '#shared/domain/plot.ts';
import { call } from '#renderer/data/bridge.ts';
import { useSaveFile, type Saved } from '../page/use-save-file.tsx';

/** Gives an SVG's text or a PNG's data URL. It fails while there is nothing to draw. */
export type ChartImage = (format: ImageFormat) => Promise<string>;

/** A chart or figure as it is now. */
export interface Picture {
  image: ChartImage;
  /** What an image's file is named for, where that is more than the page's own series. */
  namedFor?: SeriesRef[];
  values: ShownValues;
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
