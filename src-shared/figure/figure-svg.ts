import { LIGHT } from './colors.ts';
import type { Figure } from './figure.ts';
import { layOut, type Sheet } from './layout.ts';
import { applySettings, millimetersOf, type FigureSettings } from './settings.ts';
import { markupOf, round, shape } from './svg.ts';

/** Makes the 12 pixels of ordinary text 8 points on paper. */
const PIXELS_PER_MILLIMETER = (1.5 * 72) / 25.4;

/** A whole SVG file. `lengthOf` writes a length in pixels as the file states its size. */
export function sheetSvg(
  figure: Figure,
  sheet: Sheet,
  lengthOf: (pixels: number) => string = String,
): string {
  const { width, height, drawing } = layOut(figure, sheet);
  const size = { width: lengthOf(width), height: lengthOf(height), viewBox: `0 0 ${width} ${height}` };
  return markupOf(
    shape('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size }, [
      shape('title', {}, figure.title),
      shape('rect', { width, height, fill: sheet.colors.paper }),
      drawing,
    ]),
  );
}

/** The figure at its true size for a journal, on white. Settings that make no sense throw a `FigureSettingError`. */
export function figureSvg(figure: Figure, settings: FigureSettings = {}): string {
  const width = round(millimetersOf(settings) * PIXELS_PER_MILLIMETER);
  return sheetSvg(
    applySettings(figure, settings),
    { width, colors: LIGHT },
    (pixels) => `${round(pixels / PIXELS_PER_MILLIMETER)}mm`,
  );
}
