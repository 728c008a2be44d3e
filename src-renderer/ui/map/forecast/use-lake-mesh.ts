import { useQuery } from '@tanstack/react-query';
import waterUrl from '#resources/basemap/water.json?url';
import MeshWorker from './lake-mesh-worker.ts?worker';
import type { LakeMesh } from './lake-mesh.ts';

function buildMesh(): Promise<LakeMesh> {
  const worker = new MeshWorker();
  return new Promise<LakeMesh>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<LakeMesh>) => resolve(data);
    worker.onerror = () => reject(new Error('The shoreline could not be read.'));
    worker.postMessage(new URL(waterUrl, document.baseURI).href);
  }).finally(() => worker.terminate());
}

/** Built once, when it is first needed. */
export function useLakeMesh(isNeeded: boolean): LakeMesh | undefined {
  return useQuery({
    queryKey: ['lake-mesh'],
    queryFn: buildMesh,
    enabled: isNeeded,
    staleTime: 'static',
    gcTime: Infinity,
    retry: 2,
  }).data;
}
