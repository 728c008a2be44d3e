import type { Map as MapLibre } from 'maplibre-gl';
import { SHARE_IMAGE } from '#shared/domain/map-data.ts';
import type { UnitSystem } from '#shared/units/systems.ts';
import { ticksOf, type FieldLook } from '#renderer/ui/map/forecast/fields.ts';

export interface ImageLine {
  text: string;
  isOld: boolean;
}

export interface ImageTexts {
  title: string;
  /** What the picture holds, and from when. */
  lines: ImageLine[];
  credit: string;
  isSimulated: boolean;
  /** Null when the picture has no forecast. */
  scale: { look: FieldLook; system: UnitSystem } | null;
}

const { width: WIDTH, height: HEIGHT } = SHARE_IMAGE;
const [INK, QUIET_INK, OLD_INK, PAPER] = ['#14232f', '#5a6b7a', '#9a4a00', '#fffffff2'];
const [MARGIN, PADDING, LINE_HEIGHT] = [22, 20, 22];
/** The room for the card's text, which grows with its longest line. */
const [LEAST_ROOM, MOST_ROOM] = [310, 520];

type Pen = CanvasRenderingContext2D;

/** The map with its title, scale and credits, as a PNG data URL. */
export async function makeShareImage(map: MapLibre, texts: ImageTexts): Promise<string> {
  const canvas = Object.assign(document.createElement('canvas'), SHARE_IMAGE);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This computer offers no canvas to draw on.');

  // A WebGL canvas can be read only in the frame that drew it.
  const picture = await new Promise<ImageBitmap>((resolve, reject) => {
    const subscriptions = [
      map.on('render', () => {
        if (!map.areTilesLoaded() || map.isMoving()) return;
        subscriptions.forEach((subscription) => subscription.unsubscribe());
        resolve(createImageBitmap(map.getCanvas()));
      }),
      map.on('remove', () => reject(new Error('The map went away before its picture was taken.'))),
    ];
    map.triggerRepaint();
  });

  pen.drawImage(picture, 0, 0, WIDTH, HEIGHT);
  picture.close();
  drawCard(pen, texts);
  drawTag(pen, texts.credit, { size: 12, top: HEIGHT - 22, right: WIDTH, color: QUIET_INK, paper: PAPER });
  if (texts.isSimulated)
    drawTag(pen, 'SIMULATED DATA', {
      size: 20,
      top: MARGIN,
      right: WIDTH - MARGIN,
      color: INK,
      paper: '#ffd95e',
    });
  return canvas.toDataURL('image/png');
}

function setFont(pen: Pen, size: number, color: string, weight = 400): void {
  Object.assign(pen, {
    font: `${weight} ${size}px Inter, sans-serif`,
    fillStyle: color,
    textAlign: 'left',
    textBaseline: 'top',
  });
}

function drawCard(pen: Pen, { title, lines, scale }: ImageTexts): void {
  const textHeight = 62 + lines.length * LINE_HEIGHT;
  const height = textHeight + (scale ? 52 : 4);
  setFont(pen, 16, QUIET_INK, 600);
  const widths = lines.map(({ text }) => pen.measureText(text).width);
  const room = Math.min(Math.max(LEAST_ROOM, ...widths), MOST_ROOM);
  const [left, top] = [MARGIN + PADDING, HEIGHT - MARGIN - height];
  pen.save();
  Object.assign(pen, { fillStyle: PAPER, shadowColor: '#04162640', shadowBlur: 16, shadowOffsetY: 3 });
  pen.roundRect(MARGIN, top, room + 2 * PADDING, height, 14);
  pen.fill();
  pen.restore();

  setFont(pen, 24, INK, 600);
  pen.fillText(title, left, top + 18, room);
  lines.forEach(({ text, isOld }, index) => {
    setFont(pen, 16, isOld ? OLD_INK : QUIET_INK, isOld ? 600 : 400);
    pen.fillText(text, left, top + 52 + index * LINE_HEIGHT, room);
  });
  if (!scale) return;

  const { look, system } = scale;
  const ramp = pen.createLinearGradient(left, 0, left + room, 0);
  look.colors.forEach((color, index) => ramp.addColorStop(index / (look.colors.length - 1), color));
  pen.fillStyle = ramp;
  pen.beginPath();
  pen.roundRect(left, top + textHeight, room, 12, 6);
  pen.fill();

  setFont(pen, 14, QUIET_INK);
  for (const { value, position } of ticksOf(look, system)) {
    pen.textAlign = position > 0 ? 'center' : 'left';
    pen.fillText(String(value), left + position * room, top + textHeight + 20);
  }
  setFont(pen, 14, INK, 600);
  pen.textAlign = 'right';
  pen.fillText(look.units[system].symbol, left + room + 6, top + textHeight + 20);
}

interface TagStyle {
  size: number;
  top: number;
  right: number;
  color: string;
  paper: string;
}

function drawTag(pen: Pen, text: string, { size, top, right, color, paper }: TagStyle): void {
  const padding = size * 0.45;
  setFont(pen, size, paper);
  const width = Math.min(pen.measureText(text).width, WIDTH - 2 * MARGIN);
  pen.fillRect(right - width - 2 * padding, top, width + 2 * padding, size + 2 * padding);
  pen.fillStyle = color;
  pen.fillText(text, right - width - padding, top + padding, width);
}
