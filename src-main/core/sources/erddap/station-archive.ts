// A station's rows are the dataset's, narrowed to that station.
import { stationOf } from '#shared/domain/added-sources.ts';
import { hasCode } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { DAY, parseUtcTimestamp } from '#shared/time/time.ts';
import type { Access } from '#core/base/http/retry.ts';
import type { Archive } from '#core/sources/archive/archive.ts';
import type { ErddapContext } from './context.ts';
import { ofStation, type Description } from './dataset.ts';

export const RECENT_DAYS = 7;

export function recentSince(now: number): number {
  return now - RECENT_DAYS * DAY;
}

export function stationArchive({ added, dataset, storage, clock }: ErddapContext): Archive {
  const { catalogReader } = storage;
  const silentEnds = new Map<PlatformKey, number | null>();

  function constraintsOf(platformKey: PlatformKey, { station }: Description): string[] {
    const id = stationOf(platformKey);
    // The one station of a dataset whose rows name none goes by the dataset's id.
    const isWholeDataset = id === dataset.id && catalogReader.platforms(added.name).length === 1;
    return station && !isWholeDataset ? [ofStation(station, id)] : [];
  }

  /** The info page says when the whole dataset ends, and a retired station's chart would be empty there. */
  async function endOf(
    platformKey: PlatformKey,
    description: Description,
    access: Access,
  ): Promise<number | null> {
    const constraints = constraintsOf(platformKey, description);
    const latestAt = catalogReader.platform(platformKey)?.latestAt ?? -Infinity;
    const isSilent = latestAt < recentSince(description.last ?? clock());
    if (!isSilent || constraints.length === 0) return description.last;
    if (!silentEnds.has(platformKey)) {
      const query = ['time', ...constraints, 'orderByMax("time")'];
      const table = await dataset.client.table(dataset.id, query, access).catch((error: unknown) => {
        if (!hasCode(error, 'bad-query')) throw error;
      });
      silentEnds.set(platformKey, parseUtcTimestamp(String(table?.rows.at(-1)?.[0])));
    }
    return silentEnds.get(platformKey) ?? description.last;
  }

  return {
    async info(platformKey, access, isDoubted) {
      const description = await dataset.describe(access, isDoubted);
      const last = await endOf(platformKey, description, access);
      storage.addedSources.requireCurrent(added);
      const textColumns = description.textColumns.filter(
        (name) => name !== description.station?.name && !description.stationColumns.includes(name),
      );
      return { ...description, last, textColumns };
    },
    async window(platformKey, columns, wanted, sizer, access) {
      const constraints = constraintsOf(platformKey, await dataset.describe(access));
      return dataset.client.window(dataset.id, columns, wanted, sizer, access, constraints);
    },
    recentSince,
  };
}
