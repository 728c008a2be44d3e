import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { useAppInfo } from './app-info.ts';
import { queryOf } from './queries.ts';

/** What the user calls favorite platforms, by dataset id. */
export function useNicknames(): ReadonlyMap<PlatformKey, string> {
  const { features } = useAppInfo().label;
  const { data } = useQuery({ ...queryOf('favorites.details'), enabled: features.favorites });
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
