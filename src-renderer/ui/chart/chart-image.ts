import { BasicPlatform, Chart } from 'chart.js';
import { indexesWithin } from '#shared/charts/lines.ts';
import { laneCount, MANY_SERIES } from '#shared/charts/panels.ts';
import { SHARE_IMAGE } from '#shared/domain/map-data.ts';
import { DOUBTS, hasDoubt } from '#shared/domain/plot.ts';
import { chartOptions, PAINTER, type Scene } from './chart-options.ts';
import { FORECAST_DASH } from './paint.ts';
import { DOUBT_COLORS, themedColor } from './palette.ts';
import { newRuler, shorten } from './ruler.ts';
import { escapeXml, SvgPen } from './svg-pen.ts';
import { formatRange } from './time-ticks.ts';
import { FOOTNOTE_HEIGHT, PICTURE_MARGIN as MARGIN, type PictureCaptions } from './use-picture-captions.ts';

interface LegendEntry {
  text: string;
  /** The color of the stroke before the text, or of the text if that starts with its own symbol. */
  color: string;
  stroke: 'solid' | 'dashed' | null;
}

const { width: WIDTH } = SHARE_IMAGE;
const [HEADER, LEGEND_ROW, SWATCH, LEAST_LANE, LEAST_PLOT] = [76, 20, 28, 110, 420];
const PNG_SCALE = 2;
/** Where the file is opened without Inter, these are no wider, so the legend still fits. */
const SVG_FONTS = 'Inter, Helvetica, Arial, sans-serif';
export const DOUBT_LABELS = { suspect: '△ Suspect', failed: '✕ Failed' };

type Pen = CanvasRenderingContext2D;

/** Draws the chart as a PNG data URL. */
export function chartPng(scene: Scene, captions: PictureCaptions): string {
  const canvas = document.createElement('canvas');
  let png = '';
  drawImage(canvas, PNG_SCALE, scene, captions, () => (png = canvas.toDataURL('image/png')));
  return png;
}

export function chartSvg(scene: Scene, captions: PictureCaptions): string {
  const pen = new SvgPen(newRuler(`12px ${SVG_FONTS}`));
  const canvas = { width: 0, height: 0, getContext: () => pen };
  Object.assign(pen, { canvas });
  let svg = '';
  drawImage(
    canvas as unknown as HTMLCanvasElement,
    1,
    { ...scene, theme: { ...scene.theme, fontFamilyBase: SVG_FONTS } },
    captions,
    () => {
      const { width, height } = canvas;
      svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>${escapeXml(captions.title)}</title>
${pen.markup()}
</svg>
`;
    },
  );
  return svg;
}

/** `take` runs while the picture is on the canvas. */
function drawImage(
  canvas: HTMLCanvasElement,
  scale: number,
  scene: Scene,
  { title, footnotes }: PictureCaptions,
  take: () => void,
): void {
  const { theme, view, zone, lines } = scene;
  const font = (size: number, weight = 400): string => `${weight} ${size}px ${theme.fontFamilyBase}`;
  const legend = flow(legendOf(scene), newRuler(font(12)));
  const footer = (footnotes.length + 1) * FOOTNOTE_HEIGHT;
  const legendHeight = (1 + (legend.at(-1)?.row ?? 0)) * LEGEND_ROW;
  const plotHeight = Math.max(
    SHARE_IMAGE.height - HEADER - legendHeight - footer,
    LEAST_PLOT,
    laneCount(lines) * LEAST_LANE,
  );
  const height = HEADER + plotHeight + legendHeight + footer;
  Object.assign(canvas, { width: WIDTH, height });

  const drawSurroundings = ({ ctx: pen }: Chart): void => {
    const write = (text: string, x: number, y: number, color: string, style = font(12)): void => {
      Object.assign(pen, { font: style, fillStyle: color, textAlign: 'left', textBaseline: 'middle' });
      pen.fillText(shorten(text, WIDTH - MARGIN - x, pen), x, y);
    };
    pen.save();
    pen.fillStyle = theme.colorNeutralBackground1;
    pen.fillRect(0, 0, WIDTH, height);
    write(title, MARGIN, 32, theme.colorNeutralForeground1, font(20, 600));
    write(formatRange(view, zone), MARGIN, 56, theme.colorNeutralForeground3);
    footnotes.forEach(({ text, color, weight }, row) =>
      write(text, MARGIN, height - footer + (row + 1) * FOOTNOTE_HEIGHT, color, font(12, weight)),
    );
    for (const { text, color, stroke, x, row } of legend) {
      const y = HEADER + plotHeight + (row + 0.5) * LEGEND_ROW;
      write(text, x + (stroke ? SWATCH : 0), y, stroke ? theme.colorNeutralForeground2 : color);
      if (!stroke) continue;
      Object.assign(pen, { strokeStyle: color, lineWidth: 3 });
      pen.setLineDash(stroke === 'dashed' ? FORECAST_DASH : []);
      pen.beginPath();
      pen.moveTo(x, y);
      pen.lineTo(x + SWATCH - 6, y);
      pen.stroke();
    }
    pen.restore();
  };

  const chart = new Chart(canvas, {
    type: 'line',
    platform: BasicPlatform,
    data: { datasets: [] },
    plugins: [PAINTER, { id: 'surroundings', beforeDraw: drawSurroundings }],
    options: {
      ...chartOptions(scene),
      responsive: false,
      devicePixelRatio: scale,
      layout: { padding: { top: HEADER, left: MARGIN, right: MARGIN, bottom: legendHeight + footer } },
    },
  });
  take();
  chart.destroy();
}

function legendOf({ lines, view, isDark }: Scene): LegendEntry[] {
  const doubts = DOUBTS.filter((doubt) =>
    lines.some(({ trace }) => hasDoubt(trace.flags.subarray(...indexesWithin(trace, view)), doubt)),
  );
  return [
    ...lines.map(({ label, color, isForecast, series }): LegendEntry => ({
      text: series.profiling ? `${label} (darker is deeper)` : label,
      color: themedColor(color, isDark),
      stroke: isForecast ? 'dashed' : 'solid',
    })),
    ...doubts.map((doubt) => ({ text: DOUBT_LABELS[doubt], color: DOUBT_COLORS[doubt], stroke: null })),
  ];
}

/** Sets the entries in rows, like words. Many line up in columns. */
function flow(entries: LegendEntry[], ruler: Pen): (LegendEntry & { x: number; row: number })[] {
  const widthOf = ({ stroke, text }: LegendEntry): number =>
    (stroke ? SWATCH : 0) + ruler.measureText(text).width;
  const column = entries.length > MANY_SERIES ? Math.max(...entries.map(widthOf)) : null;
  let [next, row] = [MARGIN, 0];
  return entries.map((entry) => {
    const width = column ?? widthOf(entry);
    if (next > MARGIN && next + width > WIDTH - MARGIN) [next, row] = [MARGIN, row + 1];
    const x = next;
    next += width + MARGIN;
    return { ...entry, x, row };
  });
}
