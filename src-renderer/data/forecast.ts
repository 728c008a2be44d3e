import { noop, useQuery, useQueryClient, type UseSuspenseQueryOptions } from '@tanstack/react-query';
import { useEffect } from 'react';
import { FRAME_STEP, type ForecastField, type Frame, type FrameRequest } from '#shared/domain/forecast.ts';
import { MINUTE } from '#shared/time/time.ts';
import { call, queryOf } from './queries.ts';

export interface FrameState {
  /** The last frame of this field and lake stays until the next is here, so that nothing flashes. */
  frame: Frame | undefined;
  isLoading: boolean;
  /** Why there is no frame. */
  problem: string | null;
}

export type FrameWish = Omit<FrameRequest, 'field'> & { field: ForecastField | null };

/** Frames are large, and the core keeps them on disk, so few are kept here. */
function frameQuery(request: FrameRequest): UseSuspenseQueryOptions<Frame> {
  return { ...queryOf('forecast.frame', request), gcTime: MINUTE / 2 };
}

export function useFrame({ field, lake, time }: FrameWish): FrameState {
  const { data, error, isPending, isPlaceholderData } = useQuery({
    ...frameQuery({ field: field ?? 'temperature', lake, time }),
    enabled: field !== null,
    placeholderData: (previous, query) => {
      const asked = query?.queryKey[1] as FrameRequest | undefined;
      return asked?.field === field && asked.lake === lake ? previous : undefined;
    },
    // A source that was down may be back, and a newer model run may be out.
    refetchInterval: ({ state }) => (state.data?.note === null ? 30 * MINUTE : 2 * MINUTE),
  });
  if (field === null) return { frame: undefined, isLoading: false, problem: null };
  return {
    frame: data,
    isLoading: isPending || isPlaceholderData,
    problem: data ? null : (error?.message ?? null),
  };
}

/** Whether a frame can be shown with no wait. */
export function useIsFrameHere(): (request: FrameRequest) => boolean {
  const client = useQueryClient();
  return (request) => client.getQueryData(frameQuery(request).queryKey) !== undefined;
}

/** Has the frame after this one ready in the page. */
export function useNextFrame({ field, lake, time }: FrameWish): void {
  const client = useQueryClient();
  useEffect(() => {
    // A failure is ignored here, and reported when the frame is to be shown.
    if (field) client.query(frameQuery({ field, lake, time: time + FRAME_STEP })).catch(noop);
  }, [client, field, lake, time]);
}

/** Has the core save the frames from this one on, for playback and for going offline. */
export function useSavedFrames({ field, lake, time }: FrameWish): void {
  useQuery({
    queryKey: ['forecast.prefetch', { field, lake, time }],
    queryFn: async () => {
      if (field) await call('forecast.prefetch', { field, lake, time });
      return null;
    },
    gcTime: 0,
    // Asked again now and then, since the core stops prefetching at a frame that it cannot get.
    refetchInterval: field === null ? false : 15 * MINUTE,
  });
}
