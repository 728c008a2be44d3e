// The user's own files. An import puts their values in the library, which is then all that this source has.
import { MINE } from '#shared/domain/imports.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { listNames } from '#shared/text/text.ts';
import { DAY } from '#shared/time/time.ts';
import { at } from '#core/model/points.ts';
import type { PlatformRow, SeriesRow } from '#core/model/records.ts';
import type { Source, SourceContext } from '#core/sources/source.ts';

export function filesSource({ storage }: SourceContext): Source {
  const { catalogReader, observations, imports } = storage;
  const filledSeries = ({ platformKey }: PlatformRow): SeriesRow[] =>
    catalogReader.seriesOf(platformKey).filter(({ seriesId }) => observations.extent(seriesId));
  const platforms = (): PlatformRow[] =>
    catalogReader.platforms(MINE).filter((platform) => filledSeries(platform).length > 0);
  const filesOf = (platformKey: PlatformKey): string[] =>
    imports
      .list()
      .filter((each) => each.platformKey === platformKey)
      .flatMap(({ files }) => files);

  return {
    id: MINE,
    isLocal: true,
    staleAfter: DAY,
    facts: { title: 'Your own files', shortTitle: 'Your files', erddapPage: null, recentDays: 0 },

    // Lists what has values, which brings in what a backup has restored and drops what was undone.
    *list() {
      const listed = platforms();
      const records = listed.map((platform) => ({ ...platform, event: 'imported', standardNames: [] }));
      const series = listed
        .flatMap(filledSeries)
        .map((row) => ({ ...row, unit: row.storedUnit, title: row.archiveTitle }));
      yield { platforms: { records, isComplete: true }, series: { records: series, isComplete: true } };
    },
    latest: () => {
      const readings = platforms()
        .flatMap(filledSeries)
        .flatMap(({ seriesId, platformKey, name }) => {
          const time = observations.extent(seriesId)?.last ?? 0;
          const { values, flags } = observations.read(seriesId, { start: time, end: time + 1 });
          const reading = { time, value: at(values, 0), qartod: at(flags, 0), depth: null };
          return values.length > 0 ? [{ ...reading, platformKey, sensor: name }] : [];
        });
      return Promise.resolve({ readings });
    },
    fetch: () => Promise.resolve(undefined),
    recentSince: (now) => now,
    recordOf: () => null,
    notesOn: (platformKey) =>
      imports
        .list()
        .filter((each) => each.platformKey === platformKey && !each.isFinished)
        .map(
          ({ files }) =>
            `The import of ${listNames(files)} is unfinished, so some of its values may be missing. Import it again, or undo it.`,
        ),
    credit: (platformKey) => ({
      publisher: 'Imported into Seiche',
      address: listNames(filesOf(platformKey)),
      institution: null,
      license: 'As set by the owner of the files.',
      servers: {},
    }),
  };
}
