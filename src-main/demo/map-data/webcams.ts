import { HOUR } from '#shared/time/time.ts';
import { WEBCAMS } from '../oddities.ts';
import type { Reply } from '../reply.ts';

export async function webcamFile(path: string, now: number): Promise<Reply | null> {
  if (![...WEBCAMS.values()].includes(path)) return null;
  const { default: media } = await import('#resources/demo/webcams.json', { with: { type: 'json' } });
  const [type, encoded] = path.endsWith('.png') ? ['image/png', media.png] : ['video/mp4', media.mp4];
  // The real files are replaced hourly.
  const headers = { 'last-modified': new Date(now - (now % HOUR)).toUTCString() };
  return { status: 200, type, headers, body: Buffer.from(encoded, 'base64') };
}
