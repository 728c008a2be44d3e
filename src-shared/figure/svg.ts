/** An element of a drawing. Attributes have their SVG names, and a text's content is plain text. */
export interface Shape {
  tag: 'svg' | 'title' | 'g' | 'clipPath' | 'rect' | 'path' | 'circle' | 'text';
  attributes: Attributes;
  content: string | Shape[];
}

export type Attributes = Record<string, string | number | undefined>;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function shape(tag: Shape['tag'], attributes: Attributes, content: Shape['content'] = []): Shape {
  return { tag, attributes, content };
}

export function round(length: number): number {
  return Math.round(length * 10) / 10;
}

export function pathPoint(x: number, y: number): string {
  return `${round(x)} ${round(y)}`;
}

/** From the corners, so that neighbors meet exactly after rounding. */
export function boxPath(x0: number, y0: number, x1: number, y1: number): string {
  return `M${pathPoint(x0, y0)}H${round(x1)}V${round(y1)}H${round(x0)}z`;
}

/** XML has no way to write most control characters. */
function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function markupOf({ tag, attributes, content }: Shape): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${escapeXml(String(value))}"`)
    .join('');
  if (content.length === 0) return `<${tag}${written}/>\n`;
  const inside = typeof content === 'string' ? escapeXml(content) : `\n${content.map(markupOf).join('')}`;
  return `<${tag}${written}>${inside}</${tag}>\n`;
}
