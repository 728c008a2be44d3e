import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import {
  ArrowRightRegular,
  ChevronLeftRegular,
  ChevronRightRegular,
  DismissRegular,
} from '@fluentui/react-icons';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Platform } from '#shared/model.ts';
import { platformRoute } from '#shared/routes.ts';
import { queryOf } from '#renderer/data/queries.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { DownloadCsv } from '#renderer/ui/download/download-csv.tsx';
import { Loading } from '#renderer/ui/empty-state.tsx';
import { ErrorState } from '#renderer/ui/error-state.tsx';
import { FavoriteButton } from '#renderer/ui/favorite-button.tsx';
import { MOBILE } from '#renderer/ui/layout.ts';
import { LinkButton } from '#renderer/ui/link-button.tsx';
import { PlatformFacts, PlatformMessage } from '#renderer/ui/platform-facts.tsx';
import { LatestReadings } from './latest-readings.tsx';

export const DRAWER_WIDTH = 410;
/** On a phone the drawer is a bottom sheet, and takes this much of the map's height. */
export const SHEET_SHARE = 0.62;

const useStyles = makeStyles({
  drawer: {
    position: 'absolute',
    top: '14px',
    left: '14px',
    display: 'flex',
    flexDirection: 'column',
    width: `${DRAWER_WIDTH - 14}px`,
    maxHeight: 'calc(100% - 28px)',
    borderRadius: tokens.borderRadiusXLarge,
    boxShadow: tokens.shadow16,
    [MOBILE]: {
      top: 'auto',
      left: 0,
      bottom: 0,
      width: '100%',
      height: `${SHEET_SHARE * 100}%`,
      borderRadius: '14px 14px 0 0',
    },
  },
  header: {
    gap: '6px',
    padding: '14px 10px 14px 18px',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  titleRow: { display: 'flex', alignItems: 'flex-start' },
  title: { flex: 1, paddingTop: '3px', fontSize: '19px', lineHeight: '26px', overflowWrap: 'anywhere' },
  body: { flex: 1, minHeight: 0, paddingBottom: '8px', overflowY: 'auto' },
  footer: {
    gap: '8px',
    padding: '12px 18px',
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    '& > *': { flex: 1, whiteSpace: 'nowrap' },
  },
});

interface PlatformDrawerProps {
  platform: Platform;
  /** To the next platform west (-1) or east (1). */
  onStep: (step: -1 | 1) => void;
  onClose: () => void;
}

export function PlatformDrawer({ platform, onStep, onClose }: PlatformDrawerProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const {
    data: detail,
    error,
    refetch,
  } = useQuery(queryOf('platforms.get', { datasetId: platform.datasetId }));
  return (
    <aside aria-label={platform.name} className={mergeClasses(common.floating, styles.drawer)}>
      <header className={mergeClasses(common.stack, styles.header)}>
        <div className={styles.titleRow}>
          <h2 className={mergeClasses(common.heading, styles.title)}>{platform.name}</h2>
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
        <PlatformFacts platform={platform} />
        <PlatformMessage platform={platform} />
      </header>
      <div key={platform.datasetId} className={styles.body}>
        {detail ? (
          <LatestReadings platform={detail} />
        ) : error ? (
          <ErrorState error={error} onRetry={refetch} />
        ) : (
          <Loading />
        )}
      </div>
      <footer className={mergeClasses(common.row, styles.footer)}>
        {detail && <DownloadCsv platform={detail} />}
        <LinkButton
          to={platformRoute(platform.datasetId)}
          appearance="primary"
          icon={<ArrowRightRegular />}
          iconPosition="after"
        >
          Dive deeper
        </LinkButton>
      </footer>
    </aside>
  );
}
