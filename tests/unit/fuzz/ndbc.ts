// NDBC's tables, its list of stations and its history pages.
import { readHistory } from '#core/sources/ndbc/archive-files.ts';
import { readStations } from '#core/sources/ndbc/read-stations.ts';
import { pointsOf, readTable } from '#core/sources/ndbc/read-table.ts';
import { STATIONS } from '#main/demo/ndbc/stations.ts';
import { archiveTable, latestTable, realTimeTable } from '#main/demo/ndbc/tables.ts';
import { NOON } from '../../support/core.ts';
import { isTime, type Target } from './target.ts';

const [BUOY] = STATIONS;
const hoursOf = (year) => [1, 2, 3].map((hour) => Date.UTC(year, 6, 1, hour));

export const NDBC_TARGETS: Target[] = [
  {
    name: "NDBC's tables",
    seeds: [
      ...[1998, 2005, 2020].map((year) => archiveTable(BUOY, year, hoursOf(year))),
      realTimeTable(BUOY, hoursOf(2026)),
      latestTable(STATIONS.slice(0, 3), NOON),
    ],
    read: (bytes) => {
      const table = readTable(bytes);
      return [...table.values.keys()].map((column) => pointsOf(table, column));
    },
    holds: (columns) =>
      columns.every(({ times, values }) => times.every(isTime) && values.every(Number.isFinite)),
  },
  {
    name: "NDBC's list of stations",
    seeds: ['<stations><station id="45990" lat="47.5" lon="-86.5" name="A &amp; B" type="buoy"/></stations>'],
    read: (bytes) => readStations(bytes.toString()),
    holds: ({ stations }) => stations.every(({ id, name }) => /^[a-z\d-]+$/.test(id) && name !== ''),
  },
  {
    name: "NDBC's history page",
    seeds: [
      `<a href="/get?filename=45990h2025.txt.gz&amp;dir=data/historical/stdmet/">2025</a> Controlled data for 2026
       <a href="/get?filename=4599052026.txt.gz&amp;dir=data/stdmet/May/">May</a> <a href="/data/stdmet/Jun/45990.txt">`,
    ],
    read: (bytes) => readHistory(bytes.toString(), '45990', NOON),
    holds: (files) =>
      files.every(({ path, start }, i) => path.startsWith('/data/') && start >= (files[i - 1]?.end ?? 0)),
  },
];
