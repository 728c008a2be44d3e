// Reading and cutting the shoreline would hold the page up for a tenth of a second.
import type { FeatureCollection, Polygon } from 'geojson';
import { triangulateLakes } from './lake-mesh.ts';

self.onmessage = async ({ data: waterUrl }: MessageEvent<string>) => {
  try {
    const mesh = triangulateLakes((await (await fetch(waterUrl)).json()) as FeatureCollection<Polygon>);
    self.postMessage(mesh, { transfer: [mesh.buffer] });
  } catch (error) {
    // A rejected promise would never reach the page.
    reportError(error);
  }
};
