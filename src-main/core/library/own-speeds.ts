import { isBearing } from '#shared/domain/quantities.ts';
import { speedFor } from '#shared/domain/speeds.ts';
import { withDerivedCurrents } from '#core/model/derived-currents.ts';
import type { Core } from '#core/app/core.ts';
import { concatPoints } from '#core/model/points.ts';
import { readableSeries, shownRuns, type ReadableSeries } from './read-series.ts';
import type { UsableOptions } from '#core/model/means/usable.ts';

/** The speed that tells a direction's calms. It must be fetched along with the direction. */
export function ownSpeed(core: Core, direction: ReadableSeries): ReadableSeries | undefined {
  // Still water has no derived direction to begin with.
  if (direction.derivedFrom || !isBearing(direction)) return undefined;
  const { platformKey } = direction;
  const speed = speedFor(direction, withDerivedCurrents(core.catalog.series(platformKey)));
  return speed && readableSeries(core, platformKey, [speed.name])[0];
}

/** Reads what is held of a direction's own speed. */
export function speedsOf(core: Core, direction: ReadableSeries): UsableOptions['speedsIn'] {
  const speed = ownSpeed(core, direction);
  return speed && ((range) => concatPoints([...shownRuns(core, speed, range)]));
}
