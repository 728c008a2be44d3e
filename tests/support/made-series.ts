import { unitsFromOwn } from '#shared/units/systems.ts';

/** A series for tests that need no catalog. */
export function seriesOf({ name = 'reading', unit = 'meters', ...rest } = {}) {
  const absent = { parameterId: null, standardName: null, depth: null, channel: null, derivedFrom: null };
  return { name, title: name, profiling: false, units: unitsFromOwn(unit), ...absent, ...rest };
}
