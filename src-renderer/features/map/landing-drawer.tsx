import { Link, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { HeartFilled } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { ROUTES } from '#shared/domain/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { LinkButton, useLinkProps } from '#renderer/ui/controls/link-button.tsx';
import { MOBILE, useCommonStyles, useIsMobile } from '#renderer/ui/style/common-styles.ts';
import { DonationAppeal } from '#renderer/ui/support/donation-appeal.tsx';
import { useChromeStyles } from './chrome-styles.ts';

const useStyles = makeStyles({
  drawer: {
    gap: '16px',
    height: 'auto',
    padding: '26px 26px 22px',
    overflowY: 'auto',
    [MOBILE]: { gap: '10px', padding: '18px' },
  },
  welcome: { color: tokens.colorBrandForeground1 },
  close: { alignSelf: 'center' },
});

export function LandingDrawer(): ReactElement {
  const [styles, common, chrome] = [useStyles(), useCommonStyles(), useChromeStyles()];
  const isMobile = useIsMobile();
  return (
    <aside
      aria-label="Welcome"
      className={mergeClasses(
        common.floating,
        chrome.drawer,
        isMobile ? chrome.minimized : chrome.left,
        styles.drawer,
      )}
    >
      <p className={mergeClasses(common.overline, styles.welcome)}>Welcome to {useAppInfo().label.title}</p>
      <h1 className={common.title}>The Great Lakes, as they are right now</h1>
      <DonationAppeal />
      <LinkButton to={ROUTES.support} appearance="primary" icon={<HeartFilled />}>
        Support the network
      </LinkButton>
      {isMobile && <LinkButton to={ROUTES.console}>View Platform List</LinkButton>}
      <Link className={styles.close} {...useLinkProps(ROUTES.map + useLocation().search)}>
        Close
      </Link>
    </aside>
  );
}
