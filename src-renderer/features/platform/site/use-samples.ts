import type { Platform } from '#shared/domain/model.ts';
import type { Samples } from '#shared/domain/samples.ts';
import { SECOND } from '#shared/time/time.ts';
import type { Fetching } from '#renderer/data/observations.ts';
import { KEPT_CURRENT, useCall, useKept } from '#renderer/data/queries.ts';

const RETRIES = { most: 6, pause: 10 * SECOND };

export interface SiteSamples extends Fetching {
  held: Samples | undefined;
}

/** What the library holds at once, and all the site's samples when they have come. */
export function useSamples({ platformKey, isOmicsSample }: Platform): SiteSamples {
  const read = useKept('platforms.samples', { platformKey, isHeldOnly: true });
  const update = useCall(
    'platforms.samples',
    { platformKey, isHeldOnly: false },
    {
      ...KEPT_CURRENT,
      // An omics sample is listed only once it has results, so an empty answer is worth doubting.
      refetchInterval: ({ state }) =>
        isOmicsSample && state.data?.samples.length === 0 && state.dataUpdateCount <= RETRIES.most
          ? RETRIES.pause
          : KEPT_CURRENT.refetchInterval,
    },
  );
  return {
    held: update.data ?? read.data,
    isLoading: update.isPending,
    problem: update.error?.message ?? update.data?.problem ?? null,
    retry: () => void update.refetch(),
  };
}
