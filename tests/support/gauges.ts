// NOAA's recorded replies on loopback, from a server that has only the list of stations and the data route.
import { createServer } from 'node:http';
import { gunzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { listenOnLoopback } from '#main/net/loopback.ts';
import { readRecordedBytes } from './replay.ts';

export function recordedGaugeReply(name) {
  const bytes = readRecordedBytes(`coops/${name}`);
  return String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes);
}

/** `files` names the recording for each station and product, as in `'9063085 water_level'`. */
export async function serveRecordedGauges(files) {
  const requests = [];
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://gauges.invalid');
    requests.push(searchParams);
    const file = files[`${searchParams.get('station')} ${searchParams.get('product')}`];
    if (request.url === '/mdapi/prod/webapi/stations.json')
      response.end(recordedGaugeReply('stations.json.gz'));
    else if (pathname !== '/api/prod/datagetter') response.writeHead(404).end();
    else response.end(recordedGaugeReply(file ?? 'errors/200_no_data.json'));
  });
  const { origin, close } = await listenOnLoopback(server, 0);
  onTestFinished(close);
  return { origin, requests };
}
