import { memo, type ReactElement } from 'react';
import { UTC } from '#shared/time/time-zones.ts';
import { parseZone, zoneTitle } from '#shared/time/typed-zones.ts';

const LAKES = { 'America/Detroit': 'Eastern Time (EST/EDT)', 'America/Chicago': 'Central Time (CST/CDT)' };
const NEAR_OFFSETS = {
  '-05:00': 'UTC-05:00 (EST, or CDT)',
  '-04:00': 'UTC-04:00 (EDT)',
  '-06:00': 'UTC-06:00 (CST)',
  [UTC]: UTC,
};
const HOURS = [...Array.from({ length: 27 }, (_, index) => index - 12), -3.5, -2.5, 3.5, 4.5, 5.5, 9.5, 10.5];

const otherOffsets = HOURS.sort((a, b) => a - b)
  .flatMap((hours) => parseZone(`${hours < 0 ? '' : '+'}${Math.trunc(hours)}${hours % 1 ? ':30' : ''}`) ?? [])
  .filter((zone) => !(zone in NEAR_OFFSETS));
const otherPlaces = Intl.supportedValuesOf('timeZone').filter(
  (zone) => zone.includes('/') && !(zone in LAKES),
);

const GROUPS: [label: string, zones: string[][]][] = [
  ['A clock that never changes, as in most loggers', Object.entries(NEAR_OFFSETS)],
  ['A clock that follows daylight saving', Object.entries(LAKES)],
  ['Other clocks that never change', otherOffsets.map((zone) => [zone, zoneTitle(zone)])],
  ['The clocks of other places', otherPlaces.map((zone) => [zone, zone.replaceAll('_', ' ')])],
];

export const ZoneOptions = memo(function ZoneOptions(): ReactElement[] {
  return GROUPS.map(([label, zones]) => (
    <optgroup key={label} label={label}>
      {zones.map(([zone, title]) => (
        <option key={zone} value={zone}>
          {title}
        </option>
      ))}
    </optgroup>
  ));
});
