import type { Omics, OmicsSample } from '#shared/map-data.ts';
import { possibleRange, type PossibleRange } from '#shared/quantities.ts';
import { compareNaturally, humanize } from '#shared/text.ts';
import { HOUR, lastPossibleTime } from '#shared/time.ts';
import { isToxinTerm } from '#shared/toxins.ts';
import { resolveUnits } from '#shared/units/systems.ts';
import type { Core } from '../core.ts';
import type { Handlers } from '../handlers.ts';
import { omicsDatasetIds, syncOmics } from './omics-sync.ts';
import { createRefresher } from './refresher.ts';

type Term = Omics['terms'][number];

export function omicsLister(core: Core): Handlers['omics.list'] {
  const refresh = createRefresher(core, {
    subject: 'omics',
    title: 'Omics results',
    lifetime: 6 * HOUR,
    isHeld: () => readSamples(core).samples.length > 0,
    update: () => syncOmics(core),
  });
  return async () => {
    const problem = await refresh();
    const { samples, failed } = readSamples(core);
    return { terms: termsOf(core, samples), samples, failed, problem };
  };
}

function readSamples(core: Core): Pick<Omics, 'samples' | 'failed'> {
  const listed = new Set(omicsDatasetIds(core));
  const configurations = core.storage.catalogReader.configurations();
  const lastTime = lastPossibleTime(core.clock());
  const ranges = new Map<string, PossibleRange>();
  const samples = new Map<string, OmicsSample>();
  const failures = new Map<number, number>();
  for (const { datasetId, time, standardName, value } of core.storage.mapData.omicsValues()) {
    if (!listed.has(datasetId) || (!core.label.features.omicsToxins && isToxinTerm(standardName))) continue;
    const range =
      ranges.get(standardName) ??
      possibleRange({ standardName, units: resolveUnits(configurations.get(standardName)) });
    ranges.set(standardName, range);
    if (value < range.min || value > range.max || time > lastTime) {
      failures.set(datasetId, (failures.get(datasetId) ?? 0) + 1);
      continue;
    }
    const key = `${datasetId} ${time}`;
    const sample = samples.get(key) ?? { datasetId, time, values: {} };
    sample.values[standardName] = value;
    samples.set(key, sample);
  }
  return {
    samples: [...samples.values()],
    failed: [...failures].map(([datasetId, count]) => ({ datasetId, count })),
  };
}

function termsOf({ catalog }: Core, samples: readonly OmicsSample[]): Term[] {
  const terms = new Map<string, Term>();
  for (const { datasetId, values } of samples) {
    const names = Object.keys(values).filter((name) => !terms.has(name));
    const series = names.length > 0 ? catalog.series(datasetId) : [];
    for (const name of names) {
      const described = series.find(({ standardName }) => standardName === name);
      terms.set(name, {
        name,
        title: described?.title ?? humanize(name),
        unit: described?.units.canonical.symbol ?? '',
      });
    }
  }
  return [...terms.values()].sort((a, b) => compareNaturally(a.title, b.title));
}
