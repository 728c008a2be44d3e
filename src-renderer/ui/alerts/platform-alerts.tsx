import { Link, makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { seriesOfAlert } from '#shared/domain/account.ts';
import type { PlatformDetail } from '#shared/domain/model.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { useCall } from '#renderer/data/queries.ts';
import { useLinkProps } from '../controls/link-button.tsx';
import { useCommonStyles } from '../style/common-styles.ts';
import { AlertLimits } from './alert-drawer.tsx';
import { CreateAlertButton } from './create-alert-button.tsx';

const useStyles = makeStyles({
  list: { margin: 0, padding: 0, listStyle: 'none', overflowWrap: 'anywhere' },
});

/** The user's alerts on one platform, and the way to add one. */
export function PlatformAlerts({ platform }: { platform: PlatformDetail }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const manage = useLinkProps(`${ROUTES.alerts}#manage`);
  const { data = [] } = useCall('alerts.list');
  const alerts = data.filter(({ platformKey }) => platformKey === platform.platformKey);
  return (
    <>
      {alerts.length === 0 ? (
        <p className={common.caption}>Be told when a reading goes above or below a value that you choose.</p>
      ) : (
        <ul aria-label="Your alerts" className={mergeClasses(common.stack, styles.list)}>
          {alerts.map((alert) => (
            <li key={alert.id}>
              <Link {...manage}>{alert.name}</Link>
              <p className={common.caption}>
                <AlertLimits alert={alert} series={seriesOfAlert(alert, platform.series)} />
              </p>
            </li>
          ))}
        </ul>
      )}
      <CreateAlertButton platform={platform} />
    </>
  );
}
