import type { Counterpart } from '#shared/contract/calls/analysis.ts';
import { courseBetween } from '#shared/domain/coordinates.ts';
import type { Platform } from '#shared/domain/model.ts';
import { counterpartOf } from '#shared/domain/series-family.ts';
import { applyLabel } from '#core/model/apply-label.ts';
import { withDerivedCurrents } from '#core/model/derived-currents.ts';
import { describeSeries } from '#core/model/describe-series.ts';
import type { Core } from '#core/app/core.ts';
import { createPacer } from '#core/base/pacer.ts';
import type { ReadableSeries } from '#core/library/read-series.ts';

/** The other platforms that measure what a series does, nearest first. */
export async function findCounterparts(core: Core, own: ReadableSeries): Promise<Counterpart[]> {
  const { catalogReader } = core.storage;
  const configurations = catalogReader.configurations();
  const home = core.catalog.platform(own.platformKey);
  const pace = createPacer(core.signal);

  const found: Counterpart[] = [];
  for (const platform of core.catalog.platforms().map((each) => applyLabel(each, core))) {
    // One bottle of water makes no line.
    if (platform.platformKey === own.platformKey || platform.isOmicsSample) continue;
    const stored = describeSeries(catalogReader.seriesOf(platform.platformKey), configurations);
    const series = counterpartOf(own, withDerivedCurrents(stored));
    if (series) found.push({ platform, series });
    await pace();
  }
  const distance = (platform: Platform): number => courseBetween(home, platform).meters;
  return found.sort((a, b) => distance(a.platform) - distance(b.platform));
}
