/** Cuts a text to fit a width in the pen's font. */
export function shorten(text: string, room: number, pen: CanvasRenderingContext2D): string {
  const { width } = pen.measureText(text);
  return width <= room + 1 ? text : `${text.slice(0, Math.floor((text.length * room) / width) - 3)}…`;
}
