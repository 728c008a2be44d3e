import type { Series } from '#shared/model.ts';
import { metaOf, type Meta, type Sample } from '#shared/samples.ts';
import { formatDepth } from '#shared/units/format.ts';
import type { UnitSystem } from '#shared/units/systems.ts';

export function sampleKey({ datasetId, time, depth }: Sample): string {
  return [datasetId, time, depth].join();
}

export function sampleMeta(series: readonly Series[], { readings }: Sample): Meta {
  return metaOf(series, ({ name }) => readings[name]);
}

/** The depths that a sample was drawn from: as it says itself, or else those of its readings. */
export function depthRange(series: readonly Series[], sample: Sample, units: UnitSystem): string {
  const { depth_min: top, depth_max: bottom } = sampleMeta(series, sample);
  const stated = [top, bottom].filter((depth) => depth !== undefined);
  const depths =
    stated.length > 0 ? stated : Object.values(sample.readings).flatMap(({ depth }) => depth ?? []);
  if (depths.length === 0) return 'Not given';
  const [from, to] = [formatDepth(Math.min(...depths), units), formatDepth(Math.max(...depths), units)];
  return from === to ? to : `${from.replace(/ \w+ deep$/, '')} to ${to}`;
}
