// Where things are on the stage: a panel at the left of the map, or under it on a screen that stands upright.
// The buttons are in a dock along the bottom. Every control stays in the lower half, within reach of a wheelchair.
import type { PaddingOptions } from 'maplibre-gl';

export const [HEADER_HEIGHT, FOOTER_HEIGHT, MARGIN] = [72, 52, 32];
/** One row of the dock, with the gap above it. The tour has one row, and exploring has two. */
export const DOCK_ROW = 64;
/** The height is that of an upright screen's panel together with the dock under it. */
export const [PANEL_WIDTH, PANEL_HEIGHT] = [560, 680];

/** What the panel and the bars take of each of the map's edges. They shrink to fit under the warnings' band. */
export function coveredEdges(
  { width, height }: { width: number; height: number },
  bandHeight: number,
): Required<PaddingOptions> {
  const [isPortrait, zoom] = [height >= width, 1 - bandHeight / height];
  return {
    top: bandHeight + zoom * (HEADER_HEIGHT + 24),
    right: MARGIN,
    bottom: zoom * (FOOTER_HEIGHT + (isPortrait ? PANEL_HEIGHT + 100 : DOCK_ROW + 110)),
    left: zoom * (MARGIN + (isPortrait ? 0 : PANEL_WIDTH)),
  };
}
