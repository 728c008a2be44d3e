import { createHash } from 'node:crypto';
import { shareImageSchema } from '#shared/domain/map-data.ts';
import { HOUR } from '#shared/time/time.ts';
import { WEBCAMS } from '../oddities.ts';
import { json, type DemoRequest, type Reply } from '../reply.ts';
import { surveyTile } from './survey-tiles.ts';

const TILE_PATH = /^\/bathymetry\/(\d+)\/(\d+)\/(\d+)\.pbf$/;
const WEBCAM_PATH = /^\/webcams\/(.+)$/;

export async function answerMapData(request: DemoRequest): Promise<Reply> {
  return (await route(request)) ?? json({ message: 'Not found' }, 404);
}

async function route({ url: { pathname }, now, body }: DemoRequest): Promise<Reply | null> {
  const [, z, x, y] = TILE_PATH.exec(pathname) ?? [];
  if (z) return surveyTile({ z: Number(z), x: Number(x), y: Number(y) });
  const file = WEBCAM_PATH.exec(pathname)?.[1];
  if (file) return webcamFile(file, now);
  return pathname === '/sharing/v1/sharing/upload-file' ? uploadFile(body) : null;
}

/** Names the image for its content, and keeps nothing. */
function uploadFile(body: string): Reply {
  try {
    const { png } = shareImageSchema.parse(JSON.parse(body));
    return json({ message: [createHash('sha256').update(png).digest('hex').slice(0, 32)] });
  } catch {
    return json({ message: 'Expected a png data URL.' }, 400);
  }
}

async function webcamFile(path: string, now: number): Promise<Reply | null> {
  if (![...WEBCAMS.values()].includes(path)) return null;
  const { default: media } = await import('#resources/demo/webcams.json', { with: { type: 'json' } });
  const [type, encoded] = path.endsWith('.png') ? ['image/png', media.png] : ['video/mp4', media.mp4];
  // The real files are replaced hourly.
  const headers = { 'last-modified': new Date(now - (now % HOUR)).toUTCString() };
  return { status: 200, type, headers, body: Buffer.from(encoded, 'base64') };
}
