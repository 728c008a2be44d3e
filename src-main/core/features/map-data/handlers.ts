import pLimit from 'p-limit';
import type { SavedFile } from '#shared/domain/model.ts';
import type { Core } from '#core/app/core.ts';
import type { HandlersOf } from '#core/app/handlers.ts';
import type { Host } from '#core/base/host.ts';
import { fetchTile } from './bathymetry.ts';
import { omicsLister } from './omics.ts';
import { saveImage, uploadImage } from './share.ts';
import { trajectoryLister } from './trajectories.ts';
import { fetchWebcam } from './webcam.ts';

export function mapDataHandlers(
  core: Core,
  host: Host,
  onSaved: (file: SavedFile) => void,
): HandlersOf<'trajectories' | 'omics' | 'webcam' | 'bathymetry' | 'share'> {
  const limitTiles = pLimit(core.httpPolicy.concurrency);
  return {
    'trajectories.list': trajectoryLister(core),
    'omics.list': omicsLister(core),
    'webcam.get': ({ platformKey }) => fetchWebcam(core, platformKey),
    'bathymetry.tile': (tile) => limitTiles(() => fetchTile(core, tile)),
    'share.save': async ({ png }) => {
      const file = await saveImage(core, host, png);
      if (file) onSaved(file);
      return file;
    },
    'share.upload': async ({ png }) => ({ imageId: await uploadImage(core, png) }),
  };
}
