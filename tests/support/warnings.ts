import { once } from 'node:events';
import { createServer } from 'node:http';
import { gunzipSync } from 'node:zlib';
import { readRecordedBytes, readRecordedText } from './replay.ts';

export const recordedAlerts = (day) => JSON.parse(readRecordedText(`warnings/alerts_${day}.json`)).features;

/** The geometry of each lake zone, by its id. */
export function recordedZones() {
  const { zones } = JSON.parse(gunzipSync(readRecordedBytes('warnings/marine_zones_great_lakes.json.gz')));
  return Object.fromEntries(
    zones.map(({ id, polygons }) => [id, { type: 'MultiPolygon', coordinates: polygons }]),
  );
}

/** The service's two routes on loopback. A test may change `alerts`, `zones` and `status`, and read `asked`. */
export async function serveWarnings(alerts, zones) {
  const server = createServer(({ url, headers }, response) => {
    service.asked.push(url);
    const geometry = service.zones[url.replace('/zones/forecast/', '')];
    if (!headers['user-agent']?.startsWith('Seiche/')) response.writeHead(403).end();
    else if (service.status) response.writeHead(service.status).end('Oops');
    else if (url === '/alerts/active?status=actual')
      response.end(JSON.stringify({ features: service.alerts }));
    else if (geometry) response.end(JSON.stringify({ type: 'Feature', geometry }));
    else response.writeHead(404).end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const service = {
    alerts,
    zones,
    status: null,
    asked: [],
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => void server.close().closeAllConnections(),
  };
  return service;
}
