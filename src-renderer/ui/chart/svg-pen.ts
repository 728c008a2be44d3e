const ANCHORS: Partial<Record<CanvasTextAlign, string>> = { center: 'middle', right: 'end', end: 'end' };
/** Ems from each canvas baseline down to the alphabetic one, the only one that all SVG editors honor. */
const BASELINE_SHIFTS: Partial<Record<CanvasTextBaseline, number>> = { top: 0.8, middle: 0.33, bottom: -0.2 };

const round = (number: number): number => Math.round(number * 10) / 10;

/** XML has no way to write most control characters. */
export function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

const DEFAULTS = {
  fillStyle: '#000',
  strokeStyle: '#000',
  lineWidth: 1,
  lineCap: 'butt',
  lineJoin: 'miter',
  globalAlpha: 1,
  font: '10px sans-serif',
  textAlign: 'start' as CanvasTextAlign,
  textBaseline: 'alphabetic' as CanvasTextBaseline,
  dash: [] as number[],
  transform: '',
  clipId: '',
};

/** As much of a canvas context as the chart uses. It writes what is drawn as SVG paths and text. */
export class SvgPen {
  readonly #ruler: Pick<CanvasRenderingContext2D, 'font' | 'measureText'>;
  readonly #elements: string[] = [];
  readonly #saved: (typeof DEFAULTS)[] = [];
  #state = { ...DEFAULTS };
  #path = '';
  /** Rectangles in one color wait here, to become one path. */
  #boxes = { attributes: '', clipId: '', path: '' };

  constructor(ruler: Pick<CanvasRenderingContext2D, 'font' | 'measureText'>) {
    this.#ruler = ruler;
    for (const name of Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[]) {
      Object.defineProperty(this, name, {
        get: () => this.#state[name],
        set: (value: unknown) => {
          // An undefined value is ignored, as it is by a real canvas.
          if (value !== undefined) this.#state = { ...this.#state, [name]: value };
        },
      });
    }
  }

  markup(): string {
    this.#flushBoxes();
    return this.#elements.join('\n');
  }

  save(): void {
    this.#saved.push(this.#state);
  }

  restore(): void {
    this.#state = this.#saved.pop() ?? this.#state;
  }

  setLineDash(dash: number[]): void {
    this.#state = { ...this.#state, dash };
  }

  translate(x: number, y: number): void {
    this.#transformBy(`translate(${round(x)} ${round(y)})`);
  }

  rotate(radians: number): void {
    this.#transformBy(`rotate(${round((radians * 180) / Math.PI)})`);
  }

  /** Chart.js sets a transform only for the pixel ratio, which is 1 here. */
  setTransform(): void {
    this.resetTransform();
  }

  resetTransform(): void {
    this.#state = { ...this.#state, transform: '' };
  }

  /** Chart.js clears only the whole canvas. */
  clearRect(): void {
    this.#flushBoxes();
    this.#elements.length = 0;
  }

  beginPath(): void {
    this.#path = '';
  }

  moveTo(x: number, y: number): void {
    this.#path += `M${round(x)} ${round(y)}`;
  }

  lineTo(x: number, y: number): void {
    this.#path += `L${round(x)} ${round(y)}`;
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.#path += boxPath(x, y, width, height);
  }

  clip(): void {
    const clipId = `clip${this.#elements.length}`;
    this.#elements.push(`<clipPath id="${clipId}"><path d="${this.#path}"/></clipPath>`);
    this.#state = { ...this.#state, clipId };
  }

  stroke(): void {
    if (this.#path === '') return;
    const { strokeStyle, lineWidth, lineCap, lineJoin, dash } = this.#state;
    const attributes = this.#attributes({
      fill: 'none',
      stroke: strokeStyle,
      'stroke-width': lineWidth,
      'stroke-linecap': lineCap,
      'stroke-linejoin': lineJoin,
      'stroke-dasharray': dash.join(' '),
    });
    this.#add(`<path${attributes} d="${this.#path}"/>`);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    const attributes = this.#attributes({ fill: this.#state.fillStyle });
    const { clipId } = this.#state;
    if (attributes !== this.#boxes.attributes || clipId !== this.#boxes.clipId) this.#flushBoxes();
    this.#boxes = { attributes, clipId, path: this.#boxes.path + boxPath(x, y, width, height) };
  }

  measureText(text: string): TextMetrics {
    this.#ruler.font = this.#state.font;
    return this.#ruler.measureText(text);
  }

  fillText(text: string, x: number, y: number): void {
    const { font, fillStyle, textAlign, textBaseline } = this.#state;
    const [, weight, size = '', family] = /(bold|\d00)? ?([\d.]+)px (.+)/.exec(font) ?? [];
    const attributes = this.#attributes({
      x: round(x),
      y: round(y + Number(size) * (BASELINE_SHIFTS[textBaseline] ?? 0)),
      fill: fillStyle,
      'font-family': family,
      'font-size': size,
      'font-weight': weight,
      'text-anchor': ANCHORS[textAlign],
    });
    this.#add(`<text${attributes}>${escapeXml(text)}</text>`);
  }

  #transformBy(step: string): void {
    this.#state = { ...this.#state, transform: `${this.#state.transform} ${step}`.trim() };
  }

  #attributes(own: Record<string, string | number | undefined>): string {
    const { transform, globalAlpha } = this.#state;
    const all = { ...own, transform, opacity: globalAlpha < 1 ? globalAlpha : '' };
    return Object.entries<string | number | undefined>(all)
      .map(([name, value = '']) => (value === '' ? '' : ` ${name}="${escapeXml(String(value))}"`))
      .join('');
  }

  #add(element: string): void {
    this.#flushBoxes();
    this.#elements.push(clipped(element, this.#state.clipId));
  }

  #flushBoxes(): void {
    const { attributes, clipId, path } = this.#boxes;
    if (path !== '') this.#elements.push(clipped(`<path${attributes} d="${path}"/>`, clipId));
    this.#boxes = { attributes: '', clipId: '', path: '' };
  }
}

/** On a group, since a clip on the element itself would move with the element's transform. */
function clipped(element: string, clipId: string): string {
  return clipId === '' ? element : `<g clip-path="url(#${clipId})">${element}</g>`;
}

function boxPath(x: number, y: number, width: number, height: number): string {
  return `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${round(-width)}z`;
}
