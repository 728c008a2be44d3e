import { json, type DemoRequest, type Reply } from '../reply.ts';
import { uploadFile } from './sharing.ts';
import { surveyTile } from './survey-tiles.ts';
import { webcamFile } from './webcams.ts';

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
