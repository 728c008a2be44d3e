import type { ImageFormat } from '#shared/plot.ts';

/** A view as it is now. */
export interface Picture {
  /** What it shows, for the file's name, where that is more than the page's own series. */
  series?: { datasetId: number; name: string }[];
  /** An SVG's text or a PNG's data URL. It throws while there is nothing to draw. */
  image: (format: ImageFormat) => string | Promise<string>;
}

export function notDrawn(): never {
  throw new Error('The chart has not been drawn yet.');
}
