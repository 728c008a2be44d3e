import { Button, Link, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import {
  BeakerRegular,
  ChevronLeftRegular,
  ChevronRightRegular,
  DismissRegular,
} from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Platform } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { organizationTitle, isWholeLake } from '#shared/domain/platforms.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { useCall } from '#renderer/data/queries.ts';
import { FavoriteButton } from '#renderer/ui/account/favorite-button.tsx';
import { Hidden } from '#renderer/ui/controls/hidden.tsx';
import { useLinkProps } from '#renderer/ui/controls/link-button.tsx';
import { EmptyState, Loaded } from '#renderer/ui/page/states.tsx';
import { OtherRecords } from '#renderer/ui/platform/other-records.tsx';
import { PlatformFacts, PlatformMessage } from '#renderer/ui/platform/platform-facts.tsx';
import { When } from '#renderer/ui/platform/reading.tsx';
import { useCommonStyles, useIsMobile } from '#renderer/ui/style/common-styles.ts';
import { useChromeStyles } from '../chrome-styles.ts';
import { failedNote } from '../omics/failed-note.ts';
import { SampleSummary } from '../popups/sample-summary.tsx';
import { DrawerHandle, type Placement } from './drawer-handle.tsx';
import { LatestReadings } from './latest-readings.tsx';
import { PlatformActions } from './platform-actions.tsx';

const useStyles = makeStyles({
  header: {
    gap: '3px',
    padding: '0 10px 12px 18px',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  titleRow: { display: 'flex', alignItems: 'flex-start' },
  title: { flex: 1, paddingTop: '3px', fontSize: '19px', lineHeight: '26px', overflowWrap: 'anywhere' },
  owner: { fontSize: '13px' },
  details: { gap: '3px 16px' },
  message: { padding: '12px 18px 0', ':empty': { display: 'none' } },
  body: { flex: '1 1 auto', minHeight: 0, paddingBottom: '8px', overflowY: 'auto' },
  results: { gap: '10px', padding: '14px 18px', fontSize: '13px' },
});

interface PlatformDrawerProps {
  platform: Platform;
  placement: Placement;
  onMove: (placement: Placement) => void;
  /** To the next platform west (-1) or east (1). */
  onStep: (step: -1 | 1) => void;
  onShare: (() => void) | undefined;
  onClose: () => void;
}

export function PlatformDrawer(props: PlatformDrawerProps): ReactElement {
  const { platform, placement, onMove, onStep, onShare, onClose } = props;
  const [styles, common, chrome] = [useStyles(), useCommonStyles(), useChromeStyles()];
  const { platformKey, name, organization, latestAt } = platform;
  const detail = useCall('platforms.get', { platformKey });
  const isOpen = placement !== 'minimized';
  return (
    <aside
      aria-label={name}
      className={mergeClasses(common.floating, chrome.drawer, chrome[placement])}
      onKeyDown={({ key, target, currentTarget }) => {
        // Keys in the drawer's own dialogs and menus bubble to here too.
        if (key === 'Escape' && currentTarget.contains(target as Node)) onClose();
      }}
    >
      <DrawerHandle placement={placement} isMobile={useIsMobile()} onMove={onMove} />
      <header className={mergeClasses(common.stack, styles.header)}>
        <div className={styles.titleRow}>
          <h2 className={mergeClasses(common.heading, styles.title)}>{name}</h2>
          <FavoriteButton platform={platform} />
          <Button
            appearance="subtle"
            aria-label="Previous platform"
            title="Next to the west"
            icon={<ChevronLeftRegular />}
            onClick={() => onStep(-1)}
          />
          <Button
            appearance="subtle"
            aria-label="Next platform"
            title="Next to the east"
            icon={<ChevronRightRegular />}
            onClick={() => onStep(1)}
          />
          <Button appearance="subtle" aria-label="Close" icon={<DismissRegular />} onClick={onClose} />
        </div>
        <div className={mergeClasses(common.row, styles.details)}>
          <PlatformFacts platform={platform} />
          {isOpen && organization && <OwnerLink organization={organization} />}
          {isOpen && <OtherRecords platform={platform} />}
          {latestAt !== null && (
            <p className={common.caption}>
              {platform.status === 'imported' ? 'Last reading' : 'Last update'}{' '}
              <When time={latestAt} isDaily={isWholeLake(platform)} />
            </p>
          )}
        </div>
      </header>
      {isOpen && (
        <div key={platformKey} className={styles.body}>
          <div className={styles.message}>
            <PlatformMessage platform={platform} />
          </div>
          {platform.isOmicsSample ? (
            <SampleResults platformKey={platform.platformKey} />
          ) : (
            <Loaded query={detail}>{(loaded) => <LatestReadings platform={loaded} />}</Loaded>
          )}
        </div>
      )}
      <Hidden when={!isOpen}>
        <PlatformActions
          key={`${platformKey} actions`}
          platform={platform}
          detail={detail.data}
          onShare={onShare}
        />
      </Hidden>
    </aside>
  );
}

function OwnerLink({ organization }: { organization: NonNullable<Platform['organization']> }): ReactElement {
  return (
    <Link className={useStyles().owner} {...useLinkProps(`${ROUTES.groups}/${organization.id}`)}>
      {organizationTitle(organization)}
    </Link>
  );
}

/** An omics sample has results, and no latest readings. */
function SampleResults({ platformKey }: { platformKey: PlatformKey }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <Loaded query={useCall('omics.list')}>
      {({ samples, terms, failed, problem }) => {
        const own = samples.filter((sample) => sample.platformKey === platformKey);
        const note = failedNote(failed.filter((each) => each.platformKey === platformKey));
        return own.length === 0 ? (
          <EmptyState icon={<BeakerRegular />} title="No results">
            {problem ?? note}
          </EmptyState>
        ) : (
          <div className={mergeClasses(common.stack, styles.results)}>
            <SampleSummary samples={own} terms={terms} />
            {note && <p className={common.caption}>{note}</p>}
          </div>
        );
      }}
    </Loaded>
  );
}
