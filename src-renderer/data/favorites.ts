import { useMemo } from 'react';
import type { CallInput } from '#shared/contract/contract.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { useAppInfo } from './app-info.ts';
import { useAction, useCall } from './queries.ts';

const NONE: readonly PlatformKey[] = [];

/** The keys of the favorite platforms. There are none where the label turns favorites off. */
export function useFavorites(): readonly PlatformKey[] {
  const { data = NONE } = useCall('favorites.list');
  return useAppInfo().label.features.favorites ? data : NONE;
}

export function useSetFavorite(): (change: CallInput<'favorites.set'>) => void {
  return useAction('favorites.set', 'Your favorites could not be saved.');
}

/** The user's nicknames for favorite platforms, by platform key. */
export function useNicknames(): ReadonlyMap<PlatformKey, string> {
  const { features } = useAppInfo().label;
  const { data } = useCall('favorites.details', undefined, { enabled: features.favorites });
  return useMemo(
    () =>
      new Map(
        data?.flatMap(({ platformKey, nickname }) => (nickname ? [[platformKey, nickname] as const] : [])),
      ),
    [data],
  );
}

export function useNickname(platformKey: PlatformKey): string | null {
  return useNicknames().get(platformKey) ?? null;
}
