import { makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useAppInfo } from '#renderer/data/app-info.ts';
import icon from '#resources/icons/seiche.svg';
import { useCommonStyles } from './common-styles.ts';
import { MOBILE } from './layout.ts';

const useStyles = makeStyles({
  brand: {
    display: 'flex',
    alignItems: 'center',
    gap: '10px',
    minWidth: 0,
    marginRight: '16px',
    fontSize: '18px',
    lineHeight: '28px',
    fontWeight: 600,
    letterSpacing: '-0.02em',
    color: 'inherit',
    textDecorationLine: 'none',
    [MOBILE]: { marginRight: 0 },
  },
});

export function BrandLink({ onClick }: { onClick?: () => void }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <Link to="/" className={styles.brand} onClick={onClick}>
      <img src={icon} alt="" width={28} height={28} />
      <span className={common.ellipsis}>{useAppInfo().label.title}</span>
    </Link>
  );
}
