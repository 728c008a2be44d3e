import { afterAll, beforeAll, beforeEach, test } from 'vitest';
import { MINUTE } from '#shared/time/time.ts';
import { killDownloads, killMigrations, killSyncs } from '../../support/kills.ts';
import { cacheReplies, lacksRecordings, NO_RECORDINGS, startReplay } from '../../support/replay.ts';

/** Ten kills in all, and 200 in the soak. */
const kills = (usually, inSoak) => (process.env.SOAK ? inSoak : usually);
const timeout = kills(3, 30) * MINUTE;
let replay;

beforeAll(async () => {
  if (!lacksRecordings) replay = await startReplay({ intercept: cacheReplies() });
});
afterAll(() => replay?.close());
beforeEach(({ skip }) => skip(lacksRecordings, NO_RECORDINGS));

test('kills during a sync lose nothing acknowledged', { timeout }, () => killSyncs(replay, kills(6, 80)));

test('kills during a migration lose nothing', { timeout }, () => killMigrations(kills(2, 60)));

test('kills during a download leave no part of a file', { timeout }, () =>
  killDownloads(replay, kills(1, 30)),
);

test.for(kills(['csv'], ['csv', 'parquet', 'netcdf']))(
  'kills during an export to %s leave no part of a file',
  { timeout },
  (format) => killDownloads(replay, kills(1, 10), { format, isHeld: true }),
);
