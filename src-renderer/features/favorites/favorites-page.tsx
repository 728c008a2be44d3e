import { makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Favorite } from '#shared/domain/account/account.ts';
import { isOfGlos } from '#shared/domain/platform-key.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { plural } from '#shared/text/text.ts';
import { useAccount } from '#renderer/data/account.ts';
import { useCall } from '#renderer/data/queries.ts';
import { NoFavorites } from '#renderer/ui/account/require-account.tsx';
import { LinkButton } from '#renderer/ui/controls/link-button.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { Page } from '#renderer/ui/page/page.tsx';
import { Loaded } from '#renderer/ui/page/states.tsx';
import { FavoriteCard } from './favorite-card.tsx';

const useStyles = makeStyles({
  cards: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(320px, 100%), 1fr))',
    gap: '12px',
  },
});

export function FavoritesPage(): ReactElement {
  const { kind, problem } = useAccount();
  const favorites = useCall('favorites.details');
  const count = favorites.data?.length ?? 0;
  const others = favorites.data?.filter(({ platformKey }) => !isOfGlos(platformKey)).length ?? 0;
  const inAccount = others > 0 ? `(${others} from outside GLOS, kept on this computer)` : 'in your account';
  const place = kind === 'portal' ? inAccount : 'on this computer';

  return (
    <Page title="My Favorites" subtitle={count > 0 && `${plural(count, 'favorite')} ${place}`}>
      {problem !== null && <Note intent="warning">Your favorites may be out of date. {problem}</Note>}
      <Loaded
        query={favorites}
        empty={<NoFavorites actions={<LinkButton to={ROUTES.console}>Browse platforms</LinkButton>} />}
      >
        {(all) => <Cards favorites={all} />}
      </Loaded>
    </Page>
  );
}

function Cards({ favorites }: { favorites: Favorite[] }): ReactElement {
  const styles = useStyles();
  return (
    <Loaded query={useCall('platforms.list')}>
      {(platforms) => (
        <div className={styles.cards}>
          {favorites.map((favorite) => (
            <FavoriteCard
              key={favorite.platformKey}
              favorite={favorite}
              platform={platforms.find(({ platformKey }) => platformKey === favorite.platformKey)}
            />
          ))}
        </div>
      )}
    </Loaded>
  );
}
