import type { CallOutput } from '#shared/contract/contract.ts';
import { HOUR, MINUTE } from '#shared/time/time.ts';
import { noteRejections } from '#core/base/http/listing.ts';
import { type Cacheable, type Cached, describeStale } from '#core/library/reply-cache.ts';
import type { MapDataContext } from './context.ts';
import { readOmicsSamples, syncOmics, termsOf } from './omics.ts';

export async function listTrajectories({
  replies,
  portal,
  storage: { mapData },
  log,
}: MapDataContext): Promise<CallOutput<'trajectories.list'>> {
  const synced = await replies.get({
    ...mapLayer('trajectories', HOUR),
    fetch: async () => {
      const listing = await portal.trajectories();
      noteRejections('trajectory', listing, log);
      mapData.saveTrajectories(listing.records, { isComplete: listing.rejections.length === 0 });
      return true;
    },
  });
  const trajectories = mapData.trajectories();
  return { trajectories, problem: describeLayer(synced, 'Tracks of moving platforms', trajectories) };
}

export async function listOmics(context: MapDataContext): Promise<CallOutput<'omics.list'>> {
  const synced = await context.replies.get({
    ...mapLayer('omics', 6 * HOUR),
    fetch: async () => (await syncOmics(context)) || undefined,
  });
  const { samples, failed } = readOmicsSamples(context);
  return {
    terms: termsOf(context, samples),
    samples,
    failed,
    problem: describeLayer(synced, 'Omics results', samples),
  };
}

/** A layer has a table of its own, so the cache keeps only when it was fetched. Screens ask again after every sync. */
function mapLayer(key: string, lifetime: number): Omit<Cacheable<boolean>, 'fetch'> {
  return { kind: 'layer', key, lifetime, pauseAfterFailure: MINUTE };
}

function describeLayer(synced: Cached<unknown>, title: string, held: readonly unknown[]): string | null {
  return describeStale(synced, title, { isHeld: held.length > 0, verb: 'are', refusal: 'from this portal' });
}
