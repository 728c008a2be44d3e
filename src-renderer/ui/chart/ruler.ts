/** Measures text, in `font` until it is given another. */
export function newRuler(font: string): CanvasRenderingContext2D {
  const ruler = document.createElement('canvas').getContext('2d');
  if (!ruler) throw new Error('This computer could not draw the chart.');
  return Object.assign(ruler, { font });
}

/** Cuts a text to fit a width in the pen's font. */
export function shorten(text: string, room: number, pen: CanvasRenderingContext2D): string {
  const { width } = pen.measureText(text);
  return width <= room + 1 ? text : `${text.slice(0, Math.floor((text.length * room) / width) - 3)}…`;
}
