// Invented stations. Some are also the portal's buoys or the gauges, under the ids that those state.
import type { Site } from '../conditions.ts';
import { GAUGES } from '../coops/gauges.ts';
import { FLEET } from '../fleet.ts';
import { lakeNamed } from '../lakes.ts';

export interface DemoStation extends Site {
  /** In lower case. */
  id: string;
  name: string;
  /** A buoy has waves and water temperature, and spends the winter ashore. */
  isBuoy: boolean;
  firstYear: number;
}

type Row = [name: string, lake: string, longitude: number, latitude: number, firstYear: number];

const BUOYS: readonly Row[] = [
  ['Open Superior Weather Buoy', 'superior', -88.2, 47.85, 1996],
  ['Open Michigan Weather Buoy', 'michigan', -87.02, 43.02, 1997],
  ['Open Huron Weather Buoy', 'huron', -82.45, 44.95, 2003],
  ['Open Erie Weather Buoy', 'erie', -81.5, 42.02, 1996],
  ['Open Ontario Weather Buoy', 'ontario', -77.25, 43.66, 2005],
];

const SHORE_STATIONS: readonly Row[] = [
  ['Raven Rock Light', 'superior', -90.7, 47.1, 1998],
  ['Copper Gate Light', 'superior', -87.9, 47.49, 2008],
  ['Dune Gap Light', 'michigan', -86.53, 44.05, 2001],
  ['Gull Bar Light', 'michigan', -87.68, 43.75, 2010],
  ['Limestone Point Light', 'huron', -83.48, 45.36, 2006],
  ['Vineyard Island Light', 'erie', -82.67, 41.72, 1999],
  ['Grape Shore Light', 'erie', -79.36, 42.51, 2012],
  ['Apple Bluff Light', 'ontario', -78.55, 43.37, 2009],
];

/** The datasets of the portal's buoys that NDBC relays too. */
const RELAYED_DATASETS = [17, 41, 75, 92, 120];

function invented(rows: readonly Row[], firstNumber: number, isBuoy: boolean): DemoStation[] {
  return rows.map(([name, lake, longitude, latitude, firstYear], index) => {
    const seed = firstNumber + index;
    return { id: `sim${seed}`, seed, name, lake: lakeNamed(lake), longitude, latitude, isBuoy, firstYear };
  });
}

/** The same station as another network's, with the same weather. */
function relayed(
  { seed, lake, longitude, latitude }: Site,
  id: string,
  name: string,
  isBuoy: boolean,
): DemoStation {
  return { id: id.toLowerCase(), name, seed, lake, longitude, latitude, isBuoy, firstYear: 2004 };
}

export const STATIONS: readonly DemoStation[] = [
  ...invented(BUOYS, 451, true),
  ...invented(SHORE_STATIONS, 701, false),
  ...FLEET.filter(({ datasetId }) => RELAYED_DATASETS.includes(datasetId)).map((buoy) =>
    relayed(buoy, buoy.id, `${buoy.name} (relayed)`, true),
  ),
  ...GAUGES.filter(({ weather }) => weather.includes('wind')).map((gauge) =>
    relayed(gauge, gauge.shefcode, `${gauge.id} - ${gauge.name}`, false),
  ),
];
