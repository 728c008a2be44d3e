import { applySettings } from './apply-settings.ts';
import { LIGHT, type Colors } from './colors.ts';
import type { Figure } from './figure.ts';
import { layOut, type Layout } from './layout.ts';
import { millimetersOf, type FigureSettings } from './settings.ts';
import { markupOf, round, shape } from './svg.ts';

/** Makes the 12 pixels of ordinary text 8 points on paper. */
const PIXELS_PER_MILLIMETER = (1.5 * 72) / 25.4;

const PICTURE_MARGIN = 24;
const [LEAST_PLOT, LEAST_PANEL] = [340, 110];

/** `lengthOf` writes a length in pixels as the file states its size. */
function fileOf(
  { title }: Figure,
  { width, height, drawing }: Layout,
  paper: string,
  lengthOf: (pixels: number) => string,
): string {
  const size = { width: lengthOf(width), height: lengthOf(height), viewBox: `0 0 ${width} ${height}` };
  return markupOf(
    shape('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size }, [
      ...(title ? [shape('title', {}, title)] : []),
      shape('rect', { width, height, fill: paper }),
      drawing,
    ]),
  );
}

/** The figure as a picture of this size in pixels, or a taller one where it needs the room. */
export function pictureSvg(
  figure: Figure,
  { width, height }: { width: number; height: number },
  colors: Colors,
): string {
  const [sheet, count] = [{ width, colors, margin: PICTURE_MARGIN }, figure.panels.length];
  const least = Math.max(Math.ceil(LEAST_PLOT / count), LEAST_PANEL);
  const spare = Math.max(height - layOut(figure, { ...sheet, panelHeight: least }).height, 0);
  const layout = layOut(figure, { ...sheet, panelHeight: least + Math.floor(spare / count) });
  return fileOf(figure, { ...layout, height: Math.max(layout.height, height) }, colors.paper, String);
}

/** The figure at its true size for a journal, on white. Settings that make no sense throw a `FigureSettingError`. */
export function figureSvg(figure: Figure, settings: FigureSettings = {}): string {
  const width = round(millimetersOf(settings) * PIXELS_PER_MILLIMETER);
  const edited = applySettings(figure, settings);
  return fileOf(
    edited,
    layOut(edited, { width, colors: LIGHT, margin: 4 }),
    LIGHT.paper,
    (pixels) => `${round(pixels / PIXELS_PER_MILLIMETER)}mm`,
  );
}
