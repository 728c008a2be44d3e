import { useQuery } from '@tanstack/react-query';
import type { CallInput } from '#shared/contract/contract.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { useAppInfo } from './app-info.ts';
import { useAction } from './actions.ts';
import { queryOf } from './queries.ts';

const NONE: readonly PlatformKey[] = [];

/** Dataset ids. There are none where the label turns favorites off. */
export function useFavorites(): readonly PlatformKey[] {
  const { data = NONE } = useQuery(queryOf('favorites.list'));
  return useAppInfo().label.features.favorites ? data : NONE;
}

export function useSetFavorite(): (change: CallInput<'favorites.set'>) => void {
  return useAction('favorites.set', 'Your favorites could not be saved.');
}
