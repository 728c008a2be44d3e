import { LOGO_TYPES } from '#shared/domain/kiosk.ts';
import { formatBytes } from '#shared/text/text.ts';
import { readDataUrl } from './file-button.tsx';

/** What a 4K screen has room for. It also keeps any picture within the settings' limit. */
const [MOST_WIDTH, MOST_HEIGHT] = [480, 132];
const MOST_BYTES = 10_000_000;

/** A picture file as a data URL, scaled down to a logo's size. */
export async function readLogo(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error(`That image is over ${formatBytes(MOST_BYTES)}.`);
  const isAllowed = LOGO_TYPES.some((type) => type === file.type);
  const image = isAllowed ? await createImageBitmap(file).catch(() => null) : null;
  if (!image) throw new Error('That file is not a PNG, JPEG or WebP image.');

  const scale = Math.min(1, MOST_WIDTH / image.width, MOST_HEIGHT / image.height);
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const pen = canvas.getContext('2d');
  if (pen) pen.imageSmoothingQuality = 'high';
  pen?.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return readDataUrl(await canvas.convertToBlob());
}
