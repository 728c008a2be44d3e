import type { Omics, OmicsSample } from '#shared/domain/map-data.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { possibleRange, type PossibleRange } from '#shared/domain/quantities.ts';
import { compareNaturally, humanize } from '#shared/text/text.ts';
import { HOUR, lastPossibleTime } from '#shared/time/time.ts';
import { isToxinTerm } from '#shared/domain/toxins.ts';
import { resolveUnits } from '#shared/units/systems.ts';
import type { Core } from '#core/app/core.ts';
import type { Handlers } from '#core/app/handlers.ts';
import { omicsPlatformKeys, syncOmics } from './omics-sync.ts';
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
  const listed = new Set(omicsPlatformKeys(core));
  const configurations = core.storage.catalogReader.configurations();
  const lastTime = lastPossibleTime(core.clock());
  const ranges = new Map<string, PossibleRange>();
  const samples = new Map<string, OmicsSample>();
  const failures = new Map<PlatformKey, number>();
  for (const { platformKey, time, standardName, value } of core.storage.mapData.omicsValues()) {
    if (!listed.has(platformKey) || (!core.label.features.omicsToxins && isToxinTerm(standardName))) continue;
    const range =
      ranges.get(standardName) ??
      possibleRange({ standardName, units: resolveUnits(configurations.get(standardName)) });
    ranges.set(standardName, range);
    if (value < range.min || value > range.max || time > lastTime) {
      failures.set(platformKey, (failures.get(platformKey) ?? 0) + 1);
      continue;
    }
    const key = `${platformKey} ${time}`;
    const sample = samples.get(key) ?? { platformKey, time, values: {} };
    sample.values[standardName] = value;
    samples.set(key, sample);
  }
  return {
    samples: [...samples.values()],
    failed: [...failures].map(([platformKey, count]) => ({ platformKey, count })),
  };
}

function termsOf({ catalog }: Core, samples: readonly OmicsSample[]): Term[] {
  const terms = new Map<string, Term>();
  for (const { platformKey, values } of samples) {
    const names = Object.keys(values).filter((name) => !terms.has(name));
    const series = names.length > 0 ? catalog.series(platformKey) : [];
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
