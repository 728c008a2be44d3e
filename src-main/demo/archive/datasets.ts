import type { DemoPlatform } from '../platform.ts';
import { coverageOf, type Coverage } from './coverage.ts';
import { archiveShape, type ArchiveShape } from './shapes.ts';

export interface Dataset extends Coverage {
  id: string;
  title: string;
  platform: DemoPlatform;
  shape: ArchiveShape;
}

export const INSTITUTION = 'Seiche demo (simulated)';

export function archiveId({ datasetId }: DemoPlatform): string {
  return `obs_${datasetId}`;
}

export function datasetOf(platform: DemoPlatform, now: number): Dataset | null {
  const shape = archiveShape(platform);
  const coverage = coverageOf(platform, now);
  if (!shape || !coverage) return null;
  return { id: archiveId(platform), title: `${platform.name} (simulated)`, platform, shape, ...coverage };
}
