import { makeStyles, Select } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { compareNaturally } from '#shared/text/text.ts';
import { cityOf, COMPUTER_ZONE, UTC } from '#shared/time/time-zones.ts';
import { usePreferences, useUpdatePreferences } from '#renderer/data/preferences.ts';

const GREAT_LAKES = new Map([
  ['America/Chicago', 'Chicago (Central)'],
  ['America/Detroit', 'Detroit (Eastern)'],
  ['America/New_York', 'New York (Eastern)'],
  ['America/Toronto', 'Toronto (Eastern)'],
]);

const useStyles = makeStyles({ select: { width: '230px', '& select': { width: '100%' } } });

/** By region. The chosen zone is among them even if this browser lists it by another name. */
function otherZones(chosen: string | null): Map<string, string[]> {
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), chosen ?? UTC])]
    .filter((zone) => zone !== UTC && !GREAT_LAKES.has(zone))
    .sort((a, b) => compareNaturally(regionOf(a), regionOf(b)) || compareNaturally(cityOf(a), cityOf(b)));
  return Map.groupBy(zones, regionOf);
}

function regionOf(zone: string): string {
  return zone.replace(/\/.*/, '');
}

export function ZoneChoice(): ReactElement {
  const [styles, { timeZone }, update] = [useStyles(), usePreferences(), useUpdatePreferences()];
  return (
    <Select
      aria-label="Time zone"
      className={styles.select}
      value={timeZone ?? ''}
      onChange={(_, { value }) => update({ timeZone: value || null })}
    >
      <option value="">This computer ({cityOf(COMPUTER_ZONE)})</option>
      <option>{UTC}</option>
      <optgroup label="Great Lakes">
        {[...GREAT_LAKES].map(([zone, title]) => (
          <option key={zone} value={zone}>
            {title}
          </option>
        ))}
      </optgroup>
      {[...otherZones(timeZone)].map(([region, zones]) => (
        <optgroup key={region} label={region}>
          {zones.map((zone) => (
            <option key={zone} value={zone}>
              {cityOf(zone)}
            </option>
          ))}
        </optgroup>
      ))}
    </Select>
  );
}
