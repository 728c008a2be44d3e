import { useQuery } from '@tanstack/react-query';
import { useAppInfo } from './app-info.ts';
import { queryOf } from './queries.ts';

/** What the user calls a favorite platform, if anything. */
export function useNickname(datasetId: number): string | null {
  const { features } = useAppInfo().label;
  const { data } = useQuery({ ...queryOf('favorites.details'), enabled: features.favorites });
  return data?.find((favorite) => favorite.datasetId === datasetId)?.nickname ?? null;
}
