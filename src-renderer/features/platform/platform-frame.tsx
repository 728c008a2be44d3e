import { Link, makeStyles, mergeClasses } from '@fluentui/react-components';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { PlatformDetail } from '#shared/domain/model.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { Hidden } from '#renderer/ui/controls/hidden.tsx';
import { Segmented } from '#renderer/ui/controls/segmented.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { WithSidePanel } from '#renderer/ui/page/panel.tsx';
import { OtherRecords } from '#renderer/ui/platform/other-records.tsx';
import { PlatformFacts, PlatformMessage } from '#renderer/ui/platform/platform-facts.tsx';
import { CONSOLE_CRUMB, SITES_CRUMB } from '#renderer/ui/platform/platform-route.tsx';
import { useCommonStyles, useIsMobile } from '#renderer/ui/style/common-styles.ts';
import { SidePanel } from './side/side-panel.tsx';

const PART_TITLES = { data: 'Data', info: 'Platform Info' };

const useStyles = makeStyles({
  switches: { justifyContent: 'space-between' },
  data: { gap: '20px' },
});

interface PlatformFrameProps {
  platform: PlatformDetail;
  /** A collection site's page leaves out what concerns only instruments. */
  isSite?: boolean;
  actions: ReactNode;
  children: ReactNode;
}

/** A platform's header and side panel, around its data. A phone shows one or the other. */
export function PlatformFrame(props: PlatformFrameProps): ReactElement {
  const { platform, isSite = false, actions, children } = props;
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { notifications } = useAppInfo().label.features;
  const isMobile = useIsMobile();
  const [query, updateQuery] = useUrlState();
  const part = query.get('show') === 'info' ? 'info' : 'data';
  const [isExpanded, setExpanded] = useState(false);
  const info = (
    <Hidden when={isMobile && part !== 'info'}>
      <SidePanel platform={platform} isSite={isSite} />
    </Hidden>
  );

  return (
    <Page
      isWide
      title={platform.name}
      trail={[isSite ? SITES_CRUMB : CONSOLE_CRUMB]}
      subtitle={
        <>
          <PlatformFacts platform={platform} />
          <OtherRecords platform={platform} />
        </>
      }
      actions={<Hidden when={isMobile && !isExpanded}>{actions}</Hidden>}
    >
      {isMobile && (
        <div className={mergeClasses(common.row, styles.switches)}>
          <Segmented
            label="Show"
            options={PART_TITLES}
            value={part}
            onChange={(next) => updateQuery({ show: next === 'info' ? next : null })}
          />
          <Link aria-expanded={isExpanded} onClick={() => setExpanded(!isExpanded)}>
            {isExpanded ? 'See less' : 'See more'}
          </Link>
        </div>
      )}
      {isMobile && notifications && !isSite && part === 'data' && <PlatformMessage platform={platform} />}
      <WithSidePanel panel={info}>
        <Hidden when={isMobile && part !== 'data'}>
          <div className={mergeClasses(common.stack, styles.data)}>{children}</div>
        </Hidden>
      </WithSidePanel>
    </Page>
  );
}
