/** Measures text, in `font` until it is given another. */
export function newRuler(font: string): CanvasRenderingContext2D {
  const ruler = document.createElement('canvas').getContext('2d');
  if (!ruler) throw new Error('This computer could not draw the chart.');
  return Object.assign(ruler, { font });
}
