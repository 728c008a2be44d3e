import { makeStyles } from '@fluentui/react-components';
import { StarFilled, StarRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Platform } from '#shared/domain/model.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useFavorites, useSetFavorite } from '#renderer/data/favorites.ts';
import { IconButton } from '../controls/inputs.tsx';
import { FAVORITE_COLOR } from '../style/status-shapes.ts';
import { useRequireAccount } from './require-account.tsx';

const useStyles = makeStyles({ star: { color: FAVORITE_COLOR } });

export function FavoriteButton({ platform }: { platform: Platform }): ReactElement | null {
  const { platformKey, name } = platform;
  const styles = useStyles();
  const isFavorite = useFavorites().includes(platformKey);
  const setFavorite = useSetFavorite();
  const requireAccount = useRequireAccount();
  if (!useAppInfo().label.features.favorites) return null;
  return (
    <IconButton
      tip={isFavorite ? 'Remove from favorites' : 'Add to favorites'}
      aria-label={`Favorite ${name}`}
      aria-pressed={isFavorite}
      icon={isFavorite ? <StarFilled className={styles.star} /> : <StarRegular />}
      onClick={() => requireAccount(() => setFavorite({ platformKey, isFavorite: !isFavorite }))}
    />
  );
}
