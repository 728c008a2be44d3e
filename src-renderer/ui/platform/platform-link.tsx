import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Platform } from '#shared/domain/model.ts';
import { platformRoute } from '#shared/domain/routes.ts';
import { useNickname } from '#renderer/data/favorites.ts';
import { useCommonStyles } from '../style/common-styles.ts';

const useStyles = makeStyles({
  name: { marginLeft: '4px', fontWeight: 400, color: tokens.colorNeutralForeground3 },
  link: {
    display: 'block',
    fontWeight: 600,
    color: 'inherit',
    textDecorationLine: 'none',
    outlineStyle: 'none',
    '::after': { content: '""', position: 'absolute', inset: 0 },
    ':focus-visible::after': { outline: `2px solid ${tokens.colorStrokeFocus2}`, outlineOffset: '-2px' },
  },
});

/** The platform's name, after any nickname, as a link that stretches over its whole row or tile. */
export function PlatformLink({
  platform,
}: {
  platform: Pick<Platform, 'platformKey' | 'name'>;
}): ReactElement {
  const { platformKey, name } = platform;
  const [styles, common] = [useStyles(), useCommonStyles()];
  const title = useNickname(platformKey) ?? name;
  return (
    <Link to={platformRoute(platformKey)} className={mergeClasses(common.ellipsis, styles.link)}>
      {title} {title !== name && <span className={styles.name}>{name}</span>}
    </Link>
  );
}
