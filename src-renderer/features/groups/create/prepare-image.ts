import { z } from 'zod';

export const MAX_FILE_MEGABYTES = 20;
const LONGEST_SIDE = 1600;
const JPEG_QUALITY = 0.85;

export const preparedImageSchema = z.object({
  name: z.string(),
  /** The image as a JPEG data URL. */
  dataUrl: z.string(),
});
export type PreparedImage = z.infer<typeof preparedImageSchema>;

/** Redraws a picture at a size fit to send, which also drops the camera's record of where it was taken. */
export async function prepareImage(file: File): Promise<PreparedImage> {
  if (file.size > MAX_FILE_MEGABYTES * 1e6)
    throw new Error(`${file.name} is larger than ${MAX_FILE_MEGABYTES} MB.`);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a JPEG, PNG, GIF or WebP image.`);
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error(`${file.name} could not be scaled down.`);
  // JPEG has no transparency, and would make it black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { name: file.name, dataUrl: canvas.toDataURL('image/jpeg', JPEG_QUALITY) };
}
