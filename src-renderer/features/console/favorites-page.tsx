import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useFavorites } from '#renderer/data/favorites.ts';
import { queryOf } from '#renderer/data/queries.ts';
import { Page } from '#renderer/ui/page.tsx';
import { NoFavorites, PlatformList } from './platform-list.tsx';

export function FavoritesPage(): ReactElement {
  const all = useQuery(queryOf('platforms.list'));
  const shown = useFavorites().flatMap((id) => all.data?.find(({ datasetId }) => datasetId === id) ?? []);
  return (
    <Page title="My Favorites" fillsHeight>
      <PlatformList all={all} shown={shown} whenNone={<NoFavorites />} />
    </Page>
  );
}
