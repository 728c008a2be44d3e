import { makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { lakeTitle } from '#shared/domain/geography/lakes.ts';
import { formatHeight } from '#shared/domain/series/levels.ts';
import type { Outlook, PlaceLevel } from '#shared/domain/place/place.ts';
import { lakeRoute, platformRoute } from '#shared/domain/routes.ts';
import { formatAge } from '#shared/time/time.ts';
import { converter, type UnitSystem } from '#shared/units/systems.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { InlineLink } from '#renderer/ui/controls/link-button.tsx';
import { formatLocalStamp, useNow } from '#renderer/ui/hooks/local-time.ts';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { whereIs } from './wording.ts';

/** In meters. A smaller change in a week is within what the wind does to one gauge. */
const STEADY = 0.02;

const useStyles = makeStyles({
  fact: { display: 'grid', gap: '3px' },
  value: { fontSize: '22px', lineHeight: '28px', fontWeight: 600 },
});

function describeTrend(change: number | null, system: UnitSystem): string {
  if (change === null) return 'Its trend is not known';
  if (Math.abs(change) < STEADY) return 'Steady over the last week';
  const size = converter('meters', system === 'metric' ? 'centimeters' : 'inches')(Math.abs(change));
  return `${change > 0 ? 'Up' : 'Down'} ${Math.round(size)} ${system === 'metric' ? 'cm' : 'in'} over the last week`;
}

export function LakePanel({ outlook: { water, level, ice } }: { outlook: Outlook }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <Panel title={lakeTitle(water.lake)}>
      <div className={styles.fact}>
        <h3 className={common.overline}>Level</h3>
        {level ? <Level {...level} /> : 'Seiche has no reading from a gauge on this lake.'}
      </div>
      <div className={styles.fact}>
        <h3 className={common.overline}>Ice</h3>
        {ice ? (
          <>
            <div>
              <span className={styles.value}>
                {ice.percent > 0 && ice.percent < 1 ? 'Under 1' : Math.round(ice.percent)}%
              </span>{' '}
              of the lake
            </div>
            <p className={common.caption}>
              As of {formatLocalStamp({ time: ice.time, isDaily: true })}.
              {ice.percent > 0 && ' This shore may be frozen. A wave forecast holds only for open water.'}
            </p>
          </>
        ) : (
          'Seiche has no report of ice for this lake.'
        )}
      </div>
      <div>
        <InlineLink to={lakeRoute(water.lake)}>Compare with other years</InlineLink>
      </div>
    </Panel>
  );
}

function Level({ station, time, height, datum, weekChange }: PlaceLevel): ReactElement {
  const [styles, common, system, now] = [useStyles(), useCommonStyles(), useUnitSystem(), useNow()];
  const above = datum.chart === null ? null : height - datum.chart;
  return (
    <>
      <div>
        <span className={styles.value}>{formatHeight(height, system)}</span> {datum.name}
      </div>
      {above !== null && (
        <div>
          {formatHeight(Math.abs(above), system)} {above < 0 ? 'below' : 'above'} chart datum
        </div>
      )}
      <div>{describeTrend(weekChange, system)}</div>
      <p className={common.caption}>
        <InlineLink to={platformRoute(station.platformKey)}>{station.name}</InlineLink>,{' '}
        {whereIs(station, system)}, {formatAge(time, now)}
      </p>
    </>
  );
}
