import { HOUR } from '#shared/time/time.ts';
import type { Core } from '#core/app/core.ts';
import type { Handlers } from '#core/app/handlers.ts';
import { noteRejections } from '#core/base/http/rejections.ts';
import { createRefresher } from './refresher.ts';

export function trajectoryLister(core: Core): Handlers['trajectories.list'] {
  const { mapData } = core.storage;
  const refresh = createRefresher(core, {
    subject: 'trajectories',
    title: 'Tracks of moving platforms',
    lifetime: HOUR,
    isHeld: () => mapData.trajectories().length > 0,
    update: async () => {
      const listing = await core.portal.trajectories();
      noteRejections('trajectory', listing, core.log);
      mapData.saveTrajectories(listing.records, { isComplete: listing.rejections.length === 0 });
      return true;
    },
  });
  return async () => {
    const problem = await refresh();
    return { trajectories: mapData.trajectories(), problem };
  };
}
