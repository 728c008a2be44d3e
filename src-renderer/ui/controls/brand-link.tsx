import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useAppInfo } from '#renderer/data/app-info.ts';
import icon from '#resources/icons/seiche.svg';
import { useCommonStyles } from '../style/common-styles.ts';

const useStyles = makeStyles({
  brand: {
    display: 'flex',
    alignItems: 'center',
    // With no room for a word, the title wraps out of sight and leaves the icon.
    flexWrap: 'wrap',
    overflow: 'hidden',
    height: '28px',
    columnGap: '10px',
    minWidth: '28px',
    fontSize: '18px',
    lineHeight: '28px',
    fontWeight: 600,
    letterSpacing: '-0.02em',
    color: 'inherit',
    textDecorationLine: 'none',
  },
  title: { flex: '1 1 54px' },
});

export function BrandLink({ onClick }: { onClick?: () => void }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <Link to="/" className={styles.brand} onClick={onClick}>
      <img src={icon} alt="" width={28} height={28} />
      <span className={mergeClasses(common.ellipsis, styles.title)}>{useAppInfo().label.title}</span>
    </Link>
  );
}
