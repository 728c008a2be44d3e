// Real recordings are other people's, so they live beside the checkout. Tests that need them skip without.
import { existsSync, readFileSync } from 'node:fs';

const shared = new URL('../../../shared/', import.meta.url);
const server = new URL('replay/serve.mjs', shared);

export const lacksRecordings = !existsSync(server);
export const NO_RECORDINGS = 'needs the recordings and their replay server in ../shared';

export async function startReplay(options = {}) {
  return (await import(server.href)).startReplay(options);
}

export function readRecordedBytes(path) {
  return readFileSync(new URL(`recordings/${path}`, shared));
}

export function readRecordedText(path) {
  return readRecordedBytes(path).toString();
}

export function readRecording(name) {
  return JSON.parse(readRecordedText(`portal/${name}`));
}

/** An `intercept` that renders each archive reply once, so that what is timed or repeated is the client. */
export function cacheReplies() {
  const cache = new Map();
  return ({ url, answer }) => {
    if (!url.pathname.startsWith('/erddap/')) return undefined;
    if (!cache.has(url.href)) {
      const reply = answer();
      cache.set(url.href, { ...reply, body: Buffer.from(reply.body) });
    }
    return cache.get(url.href);
  };
}

export const replayFlags = ({ apiUrl, erddapUrl }) => ['--api-url', apiUrl, '--erddap-url', erddapUrl];

/** Marquette's recorded values as sorted `name time value` lines, at the times that this replay gives them. */
export function marquetteValues(replay) {
  const parameters = readRecording('parameters.21-rows.json');
  const points = readRecording('obs.dataset-139.json')[0].parameters.flatMap(
    ({ parameter_id, observations }) => {
      const name = parameters.find((row) => row.parameter_id === parameter_id).parameter_name;
      return observations.map(({ timestamp, value }) => ({ name, time: Date.parse(`${timestamp}Z`), value }));
    },
  );
  const shift = marquetteNewest(replay) - Math.max(...points.map(({ time }) => time));
  const iso = (time) => new Date(time + shift).toISOString().replace('.000', '');
  return points.map(({ name, time, value }) => `${name} ${iso(time)} ${value}`).sort();
}

export function marquetteNewest(replay) {
  return replay.data.tables.get(139).rows.at(-1)[0] * 1000;
}

/** The ways a portal can let us down, as the replay's `intercept`, and what the user should then read. */
export const REPLAY_FAULTS = {
  'a 500': { told: /had an error \(HTTP 500/, intercept: () => ({ status: 500, headers: {}, body: 'Oops' }) },
  'an HTML page': {
    told: /a web page instead of data/,
    intercept: () => ({
      status: 200,
      headers: { 'content-type': 'text/html' },
      body: '<html>Sign in</html>',
    }),
  },
  'a cut reply': {
    told: /cut short/,
    intercept: ({ answer }) => ({ ...answer(), body: answer().body.slice(0, 200) }),
  },
  'an empty list': {
    told: /empty list/,
    intercept: ({ url, answer }) => ({
      ...answer(),
      body: url.pathname.endsWith('.geojson') ? '{"type":"FeatureCollection","features":[]}' : '[]',
    }),
  },
  'one malformed platform': {
    told: /Skipped 1 platform record/,
    intercept: ({ url, answer }) => {
      if (!url.pathname.endsWith('.geojson')) return undefined;
      const collection = JSON.parse(answer().body);
      collection.features.find(({ properties }) => properties.obs_dataset_id === 139).geometry = null;
      return { ...answer(), body: JSON.stringify(collection) };
    },
  },
};
