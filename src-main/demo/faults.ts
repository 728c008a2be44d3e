import type { ServerResponse } from 'node:http';

const JSON_TYPE = { 'content-type': 'application/json' };
const TABLE_ROWS = /(?<="rows":)\[.*/s;
/** A record's id in the API, or the first cell of an archive table. */
const FIRST_KEY = /(?<="(?:obs_dataset_id|parameter_id)":)\d+|(?<="rows":\[\[)[^,\]]+/;

function emptied(body: string): string {
  if (TABLE_ROWS.test(body)) return body.replace(TABLE_ROWS, '[]}}');
  return body.startsWith('[') ? '[]' : '{"type":"FeatureCollection","features":[]}';
}

/** Ways for a reply to go wrong. Each is given the body that would have been sent. */
export const FAULTS = {
  'server-error': (response) => response.writeHead(500, JSON_TYPE).end('{"message":"Internal server error"}'),
  'error-in-body': (response) => response.writeHead(200, JSON_TYPE).end('{"code":500}'),
  forbidden: (response) => response.writeHead(403, JSON_TYPE).end('{"message":"Forbidden"}'),
  'web-page': (response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Guest Wi-Fi</h1>'),
  'cut-cleanly': (response, body) =>
    response.writeHead(200, JSON_TYPE).end(body.subarray(0, body.length / 2)),
  'cut-abruptly': (response, body) =>
    response.writeHead(200, JSON_TYPE).write(body.subarray(0, body.length / 2), () => response.destroy()),
  stall: (response, body) => response.writeHead(200, JSON_TYPE).write(body.subarray(0, 1)),
  empty: (response, body) => response.writeHead(200, JSON_TYPE).end(emptied(body.toString())),
  'malformed-record': (response, body) =>
    response.writeHead(200, JSON_TYPE).end(body.toString().replace(FIRST_KEY, '"?"')),
} satisfies Record<string, (response: ServerResponse, body: Buffer) => unknown>;

export type Fault = keyof typeof FAULTS;
