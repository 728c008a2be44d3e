// When a sync asks for the latest readings, and what it does about a dataset that has changed.
import { hasCode } from '#shared/domain/errors.ts';
import { HOUR, isFresh, MINUTE } from '#shared/time/time.ts';
import type { Latest } from '#core/sources/source.ts';
import type { ErddapContext } from './context.ts';
import { FEW_STATIONS, latestReadings } from './latest-readings.ts';

/** Every third sync, since finding the last row of each of many stations is real work for a server. */
const MANY_STATIONS_INTERVAL = 14 * MINUTE;
const SWEEP_INTERVAL = 6 * HOUR;

export function latestFetcher({
  added,
  dataset,
  storage,
  access,
  clock,
}: ErddapContext): () => Promise<Latest> {
  const { catalogReader, catalogWriter } = storage;
  let askedAt: number | null = null;
  let sweptAt: number | null = null;

  const ask = async (isDoubted: boolean): Promise<Latest> => {
    storage.addedSources.requireCurrent(added);
    const platforms = catalogReader.platforms(added.name);
    const [first] = platforms;
    if (!first || (platforms.length > FEW_STATIONS && isFresh(askedAt, MANY_STATIONS_INTERVAL, clock())))
      return { readings: [] };
    const description = await dataset.describe(access, isDoubted);
    const isSweep = !isFresh(sweptAt, SWEEP_INTERVAL, clock());
    const occasion = { sourceName: added.name, platforms, isSweep, access, now: clock() };
    const readings = await latestReadings(dataset, description, occasion);
    storage.addedSources.requireCurrent(added);
    askedAt = clock();
    if (isSweep) sweptAt = askedAt;
    // A column that is new or renamed has no series for its readings until the stations are listed again.
    const listed = catalogReader.seriesOf(first.platformKey).filter(({ isListed }) => isListed);
    if (description.measurements.some(({ name }) => !listed.some((series) => series.name === name)))
      catalogWriter.markSynced(`${added.name} catalog`, 0);
    return { readings };
  };
  return () =>
    ask(false).catch((error: unknown) => {
      if (!hasCode(error, 'bad-query')) throw error;
      return ask(true);
    });
}
