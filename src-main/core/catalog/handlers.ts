import type { platformCalls } from '#shared/calls/platforms.ts';
import type { Core } from '../core.ts';
import type { Handlers } from '../handlers.ts';
import { applyLabel } from './apply-label.ts';
import { withDerivedCurrents } from './derived-currents.ts';

export function platformHandlers(core: Core): Pick<Handlers, keyof typeof platformCalls> {
  const { catalog } = core;
  return {
    'platforms.list': () => catalog.summaries().map((platform) => applyLabel(platform, core)),
    'platforms.get': ({ datasetId }) => ({
      ...applyLabel(catalog.platform(datasetId), core),
      series: withDerivedCurrents(catalog.series(datasetId)),
    }),
  };
}
