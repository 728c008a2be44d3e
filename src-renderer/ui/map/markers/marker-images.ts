// Marker pictures are named for what they show, and drawn when the map first asks for one.
import type { Map as MapLibre } from 'maplibre-gl';
import type { Status } from '#shared/domain/status.ts';
import { GLYPH_SIZE, GLYPH_STROKE, GLYPHS, type Glyph } from '../../platform/platform-glyphs.tsx';
import { FAVORITE_COLOR, SHAPE_SIZE, STATUS_SHAPES } from '../../style/status-shapes.ts';

export const OMICS_COLOR = '#8a4fd8';
export const MARKER_INK = '#14232f';
/** The names of the plates behind a reading. */
export const PLATES = { current: 'plate', old: 'old-plate' };

const PLATFORM_SIZE = 40;
const SAMPLE_SIZE = 22;
const WHITE = '#ffffff';
const OLD_PLATE_COLOR = '#d9dee3';
const SELECTION = '#0e6fad';
const STAR = 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8Z';
const DISC = 'M12 2a10 10 0 1 0 0 20a10 10 0 1 0 0-20Z';
const PIXEL_RATIO = 2;

/** How large a glyph can be within each status's shape, and how far below its middle. */
const GLYPH_ROOM: Record<Status, [size: number, drop: number]> = {
  activated: [15, 0],
  unavailable: [11.5, 3.5],
  recovered: [13, 0],
  deactivated: [15, 0],
  imported: [14, 0],
  decommissioned: [14, -1],
};

export interface MarkerLook {
  glyph: Glyph;
  status: Status;
  isCluster: boolean;
  isFavorite: boolean;
  isSelected: boolean;
}

export function imageNameOf({ glyph, status, isCluster, isFavorite, isSelected }: MarkerLook): string {
  const variants = [isCluster && 'cluster', isFavorite && 'favorite', isSelected && 'selected'];
  return [glyph, status, ...variants.filter(Boolean)].join(' ');
}

type Pen = OffscreenCanvasRenderingContext2D;

export function addMarkerImage(map: MapLibre, name: string): void {
  if (map.hasImage(name)) return;
  if (name === PLATES.current || name === PLATES.old) {
    const stretches = { stretchX: [[14, 18]], stretchY: [[14, 18]] } satisfies Record<
      string,
      [number, number][]
    >;
    map.addImage(
      name,
      paint(16, (pen) => drawPlate(pen, name === PLATES.old ? OLD_PLATE_COLOR : WHITE)),
      { pixelRatio: PIXEL_RATIO, ...stretches },
    );
    return;
  }
  const [glyph, status, ...variants] = name.split(' ') as [Glyph, Status, ...string[]];
  const look: MarkerLook = {
    glyph,
    status,
    isCluster: variants.includes('cluster'),
    isFavorite: variants.includes('favorite'),
    isSelected: variants.includes('selected'),
  };
  const isSmall = glyph === 'omics' && !look.isCluster && !look.isSelected && !look.isFavorite;
  const size = isSmall ? SAMPLE_SIZE : PLATFORM_SIZE + (look.isSelected ? 12 : 0);
  map.addImage(
    name,
    paint(size, (pen) => drawMarker(pen, look)),
    { pixelRatio: PIXEL_RATIO },
  );
}

/** `draw` works from the middle of the square. */
function paint(size: number, draw: (pen: Pen) => void): ImageData {
  const pixels = size * PIXEL_RATIO;
  // Kept off the graphics card, since its pixels are read straight back.
  const pen = new OffscreenCanvas(pixels, pixels).getContext('2d', { willReadFrequently: true });
  if (!pen) return new ImageData(pixels, pixels);
  pen.setTransform(PIXEL_RATIO, 0, 0, PIXEL_RATIO, pixels / 2, pixels / 2);
  Object.assign(pen, { lineJoin: 'round', lineCap: 'round' });
  draw(pen);
  return pen.getImageData(0, 0, pixels, pixels);
}

function drawPlate(pen: Pen, color: string): void {
  Object.assign(pen, { fillStyle: color, strokeStyle: '#9fb2c2', lineWidth: 0.75 });
  pen.roundRect(-7.5, -7.5, 15, 15, 6);
  pen.fill();
  pen.stroke();
}

function drawMarker(pen: Pen, { glyph, status, isCluster, isFavorite, isSelected }: MarkerLook): void {
  const shape = STATUS_SHAPES[status];
  if (isSelected) drawShape(pen, { path: DISC, color: WHITE, rim: SELECTION, size: 48, rimWidth: 3 });

  if (glyph === 'omics') {
    const size = isCluster ? 26 : 17;
    drawShape(pen, { path: DISC, color: OMICS_COLOR, size, rimWidth: 1.5 });
    if (!isCluster) drawGlyph(pen, glyph, { size: 10, drop: 0, color: WHITE });
  } else if (isCluster) {
    drawShape(pen, { path: DISC, color: WHITE, rim: shape.color, size: 28, rimWidth: 3 });
    drawShape(pen, { ...shape, size: 13, x: 11.5, y: -11.5, rimWidth: 1.25 });
  } else {
    const [size, drop] = GLYPH_ROOM[status];
    drawShape(pen, { ...shape, size: isSelected ? 38 : 35, rimWidth: isSelected ? 0 : 1.75 });
    drawGlyph(pen, glyph, { size, drop, color: status === 'unavailable' ? MARKER_INK : WHITE });
  }

  if (isFavorite)
    drawShape(pen, { path: STAR, color: FAVORITE_COLOR, size: 16, x: -11, y: -11, rimWidth: 1.5 });
}

interface Shape {
  path: string;
  color: string;
  size: number;
  rim?: string;
  rimWidth: number;
  x?: number;
  y?: number;
}

function drawShape(pen: Pen, { path, color, size, rim = WHITE, rimWidth, x = 0, y = 0 }: Shape): void {
  const scale = size / SHAPE_SIZE;
  const outline = new Path2D(path);
  pen.save();
  pen.transform(scale, 0, 0, scale, x - size / 2, y - size / 2);
  if (rimWidth > 0) {
    Object.assign(pen, { strokeStyle: rim, lineWidth: (2 * rimWidth) / scale });
    Object.assign(pen, { shadowColor: '#04162666', shadowBlur: 2 * PIXEL_RATIO, shadowOffsetY: 1 });
    pen.stroke(outline);
  }
  Object.assign(pen, { fillStyle: color, shadowColor: 'transparent' });
  pen.fill(outline);
  pen.restore();
}

function drawGlyph(
  pen: Pen,
  glyph: Glyph,
  { size, drop, color }: { size: number; drop: number; color: string },
): void {
  const scale = size / GLYPH_SIZE;
  pen.save();
  pen.transform(scale, 0, 0, scale, -size / 2, drop - size / 2);
  Object.assign(pen, { strokeStyle: color, lineWidth: GLYPH_STROKE / Math.sqrt(scale) });
  pen.stroke(new Path2D(GLYPHS[glyph]));
  pen.restore();
}
