import type { ServerResponse } from 'node:http';
import { SECOND } from '#shared/time/time.ts';

const JSON_TYPE = { 'content-type': 'application/json' };
const HTML_TYPE = { 'content-type': 'text/html' };
const SIGN_IN_PAGE = '<h1>Guest Wi-Fi</h1>';
const SIGN_IN_PATH = '/guest-wifi';
const TRICKLE_INTERVAL = 3 * SECOND;
const TABLE_ROWS = /(?<="rows":)\[.*/s;
/** A record's id in the API, or the first cell of an archive table. */
const FIRST_KEY = /(?<="(?:obs_dataset_id|parameter_id)":)\d+|(?<="rows":\[\[)[^,\]]+/;

function emptied(body: string): string {
  if (TABLE_ROWS.test(body)) return body.replace(TABLE_ROWS, '[]}}');
  return body.startsWith('[') ? '[]' : '{"type":"FeatureCollection","features":[]}';
}

function trickle(response: ServerResponse, body: Buffer): void {
  let sent = 0;
  response.writeHead(200, JSON_TYPE).flushHeaders();
  const timer = setInterval(() => {
    if (sent < body.length) response.write(body.subarray(sent, ++sent));
    else response.end();
  }, TRICKLE_INTERVAL);
  response.on('close', () => clearInterval(timer));
}

/** Ways for a reply to go wrong. Each is given the body that would have been sent. */
export const FAULTS = {
  'server-error': (response) => response.writeHead(500, JSON_TYPE).end('{"message":"Internal server error"}'),
  'error-in-body': (response) => response.writeHead(200, JSON_TYPE).end('{"code":500}'),
  forbidden: (response) => response.writeHead(403, JSON_TYPE).end('{"message":"Forbidden"}'),
  'web-page': (response) => response.writeHead(200, HTML_TYPE).end(SIGN_IN_PAGE),
  'sign-in-redirect': (response) =>
    response.req.url === SIGN_IN_PATH
      ? response.writeHead(200, HTML_TYPE).end(SIGN_IN_PAGE)
      : response.writeHead(302, { location: SIGN_IN_PATH }).end(),
  'sign-in-refusal': (response) => response.writeHead(403, HTML_TYPE).end(SIGN_IN_PAGE),
  'sign-in-required': (response) => response.writeHead(511, HTML_TYPE).end(SIGN_IN_PAGE),
  'wait-a-minute': (response) =>
    response
      .writeHead(500, { 'content-type': 'text/plain' })
      .end('Error {\n    code=500;\n    message="The simulated archive is overloaded. Wait a minute.";\n}\n'),
  silence: () => undefined,
  trickle,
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
