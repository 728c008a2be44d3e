import { fromBase64 } from '#shared/contract/transport.ts';
import { PNG_DATA_URL } from '#shared/domain/map-data.ts';

/** Puts a PNG, given as a data URL, on the clipboard. */
export function copyImage(png: string): Promise<void> {
  const image = new Blob([fromBase64(png.slice(PNG_DATA_URL.length))], { type: 'image/png' });
  return navigator.clipboard.write([new ClipboardItem({ [image.type]: image })]);
}
