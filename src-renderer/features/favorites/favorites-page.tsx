import { makeStyles, MessageBar, MessageBarBody } from '@fluentui/react-components';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { plural } from '#shared/text.ts';
import { useAccount } from '#renderer/data/account.ts';
import { queryOf } from '#renderer/data/queries.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { Loading } from '#renderer/ui/empty-state.tsx';
import { ErrorState } from '#renderer/ui/error-state.tsx';
import { NoFavorites } from '#renderer/ui/no-favorites.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { FavoriteCard } from './favorite-card.tsx';

const useStyles = makeStyles({
  cards: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(320px, 100%), 1fr))',
    gap: '12px',
  },
});

export function FavoritesPage(): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { kind, problem } = useAccount();
  const favorites = useQuery(queryOf('favorites.details'));
  const platforms = useQuery(queryOf('platforms.list'));
  const count = favorites.data?.length ?? 0;
  const place = kind === 'portal' ? 'in your account' : 'on this computer';

  const content = (): ReactElement => {
    const failed = [favorites, platforms].find(({ data, error }) => !data && error);
    if (failed) return <ErrorState error={failed.error} onRetry={failed.refetch} />;
    if (!favorites.data || !platforms.data) return <Loading />;
    if (count === 0) {
      return (
        <div className={common.card}>
          <NoFavorites />
        </div>
      );
    }
    const byId = new Map(platforms.data.map((platform) => [platform.datasetId, platform]));
    return (
      <div className={styles.cards}>
        {favorites.data.map((favorite) => (
          <FavoriteCard
            key={favorite.datasetId}
            favorite={favorite}
            platform={byId.get(favorite.datasetId)}
          />
        ))}
      </div>
    );
  };
  return (
    <Page
      title="My Favorites"
      subtitle={count > 0 && <p className={common.caption}>{`${plural(count, 'favorite')} ${place}`}</p>}
    >
      {problem !== null && (
        <MessageBar intent="warning" layout="multiline">
          <MessageBarBody>Your favorites may be out of date. {problem}</MessageBarBody>
        </MessageBar>
      )}
      {content()}
    </Page>
  );
}
