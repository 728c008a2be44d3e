import { makeStyles, mergeClasses, MessageBar, MessageBarBody, tokens } from '@fluentui/react-components';
import { PlugDisconnectedRegular, WeatherSnowflakeRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { lakeTitle } from '#shared/lakes.ts';
import type { Platform } from '#shared/model.ts';
import { typeTitle } from '#shared/platforms.ts';
import { useCommonStyles } from './common-styles.ts';
import { EmptyState } from './empty-state.tsx';
import { StatusLabel } from './status-label.tsx';

const useStyles = makeStyles({
  facts: {
    gap: '2px 12px',
    fontSize: '13px',
    overflowWrap: 'anywhere',
    color: tokens.colorNeutralForeground2,
  },
});

export function PlatformFacts({
  platform: { status, id, type, lake },
}: {
  platform: Platform;
}): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <div className={mergeClasses(common.row, styles.facts)}>
      <StatusLabel status={status} />
      <span>{[id, typeTitle(type), lakeTitle(lake)].join(' · ')}</span>
    </div>
  );
}

/** The owner's notice, if there is one. */
export function PlatformMessage({ platform: { message } }: { platform: Platform }): ReactElement | null {
  if (!message) return null;
  return (
    <MessageBar layout="multiline">
      <MessageBarBody>{message}</MessageBarBody>
    </MessageBar>
  );
}

export function NoReadings({
  platform,
  children,
}: {
  platform: Platform;
  children?: ReactNode;
}): ReactElement {
  const isRecovered = platform.status === 'recovered';
  const silence = platform.isEspSite
    ? 'This ESP has not yet sent data'
    : "This platform doesn't appear to be sending us data.";
  return (
    <EmptyState
      icon={isRecovered ? <WeatherSnowflakeRegular /> : <PlugDisconnectedRegular />}
      title={isRecovered ? 'It looks like this platform has been recovered for the season.' : silence}
    >
      {children}
    </EmptyState>
  );
}
