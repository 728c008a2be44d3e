// A simulated NDBC: its list of stations, its history pages and its files.
import { gzipSync } from 'node:zlib';
import { DAY, type TimeRange } from '#shared/time/time.ts';
import type { DemoRequest, Reply } from '../reply.ts';
import { STATIONS, type DemoStation } from './stations.ts';
import { archiveTable, latestTable, realTimeTable, reportTimes } from './tables.ts';

interface Archive extends TimeRange {
  folder: string;
  name: string;
}

/** A month is posted this long after its end, and a year's months are merged this long after the year's. */
const [MONTH_DELAY, YEAR_DELAY] = [14 * DAY, 45 * DAY];
const MONTH_NAME = new Intl.DateTimeFormat('en-US', { month: 'short', timeZone: 'UTC' });
const NOT_FOUND: Reply = { status: 404, type: 'text/html', body: '<html><h1>Not Found</h1></html>' };

export function answerNdbc({ url, now }: DemoRequest): Reply {
  const path = url.pathname.replace('/ndbc', '');
  if (path === '/activestations.xml') return { status: 200, type: 'text/xml', body: stationList() };
  if (path === '/data/latest_obs/latest_obs.txt') return plain(latestTable(STATIONS, now));

  const named = url.searchParams.get('station') ?? path.slice(path.lastIndexOf('/') + 1);
  const station = STATIONS.find(({ id }) => named.toLowerCase().startsWith(id));
  if (!station) return NOT_FOUND;
  if (path === '/station_history.php') return { status: 200, type: 'text/html', body: history(station, now) };
  if (path === `/data/realtime2/${station.id.toUpperCase()}.txt`) {
    const times = reportTimes(station, { start: now - 45 * DAY, end: now + 1 });
    return times.length > 0 ? plain(realTimeTable(station, times)) : NOT_FOUND;
  }
  const archive = archivesOf(station, now).find(({ folder, name }) => path === `/${folder}${name}`);
  if (!archive) return NOT_FOUND;
  const table = archiveTable(
    station,
    new Date(archive.start).getUTCFullYear(),
    reportTimes(station, archive),
  );
  return path.endsWith('.gz')
    ? { status: 200, type: 'application/x-gzip', body: gzipSync(table, { level: 1 }) }
    : plain(table);
}

function plain(body: string): Reply {
  return { status: 200, type: 'text/plain', body };
}

function stationList(): string {
  const lines = STATIONS.map(
    ({ id, name, latitude, longitude, isBuoy }) =>
      `  <station id="${id}" lat="${latitude}" lon="${longitude}" name="${name}" owner="Simulated Weather Service" pgm="Simulated" type="${isBuoy ? 'buoy' : 'fixed'}" met="y" waterquality="n"/>\n`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<stations count="${lines.length}">\n${lines.join('')}</stations>\n`;
}

/** The years that have been merged, and then the months in which the station reported. */
function archivesOf(station: DemoStation, now: number): Archive[] {
  const { id, firstYear } = station;
  const unmerged = new Date(now - YEAR_DELAY).getUTCFullYear();
  const years = Array.from({ length: unmerged - firstYear }, (_, index) => firstYear + index).map((year) => ({
    folder: 'data/historical/stdmet/',
    name: `${id}h${year}.txt.gz`,
    start: Date.UTC(year, 0),
    end: Date.UTC(year + 1, 0),
  }));
  const months = Array.from({ length: 13 }, (_, month) => {
    const [start, end] = [Date.UTC(unmerged, month), Date.UTC(unmerged, month + 1)];
    const isNewest = Date.UTC(unmerged, month + 2) + MONTH_DELAY > now;
    const date = `${((month % 12) + 1).toString(16)}${new Date(start).getUTCFullYear()}`;
    const name = isNewest ? `${id}.txt` : `${id}${date}.txt.gz`;
    return { folder: `data/stdmet/${MONTH_NAME.format(start)}/`, name, start, end };
  }).filter((month) => month.end + MONTH_DELAY <= now && reportTimes(station, month).length > 0);
  return [...years, ...months];
}

function history(station: DemoStation, now: number): string {
  const links = archivesOf(station, now).map(({ folder, name }) => {
    const link = name.endsWith('.gz')
      ? `download_data.php?filename=${name}&amp;dir=${folder}`
      : folder + name;
    return `<a href="/${link}">${name}</a>`;
  });
  return `<html><title>Simulated station ${station.id.toUpperCase()}</title>\n${links.join('\n')}</html>`;
}
