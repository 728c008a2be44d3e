import pLimit from 'p-limit';
import type { HandlersOf } from '#shared/contract/contract.ts';
import type { SavedFile } from '#shared/domain/model.ts';
import type { Host } from '#core/base/host.ts';
import { fetchTile } from './bathymetry.ts';
import type { MapDataContext } from './context.ts';
import { listTrajectories, listOmics } from './layers.ts';
import { saveImage, uploadImage } from './share.ts';
import { fetchWebcam } from './webcam.ts';

export function mapDataHandlers(
  context: MapDataContext,
  host: Host,
  onSaved: (file: SavedFile) => void,
): HandlersOf<'trajectories' | 'omics' | 'webcam' | 'bathymetry' | 'share'> {
  const limitTiles = pLimit(context.http.policy.concurrency);
  return {
    'trajectories.list': () => listTrajectories(context),
    'omics.list': () => listOmics(context),
    'webcam.get': ({ platformKey }) => fetchWebcam(context, platformKey),
    'bathymetry.tile': (tile) => limitTiles(() => fetchTile(context, tile)),
    'share.save': async ({ png }) => {
      const file = await saveImage(context, host, png);
      if (file) onSaved(file);
      return file;
    },
    'share.upload': async ({ png }) => ({ imageId: await uploadImage(context, png) }),
  };
}
