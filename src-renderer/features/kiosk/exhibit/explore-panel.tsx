import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { PlatformSummary } from '#shared/domain/model.ts';
import { PERIODS, type Period } from '#shared/time/time.ts';
import { useWords } from '../language/visitor-language.tsx';
import { INK } from '../look.ts';
import { CHART, PERIOD_NAMES, READING } from '../messages/readings.ts';
import { TouchButton, TouchChoice } from '../touch-button.tsx';
import { Amounts, PlaceHeading, ReadingLabel, TOPIC_COLORS } from './reading-parts.tsx';
import { TouchChart } from './touch-chart.tsx';
import { useReadings } from './use-readings.ts';
import type { Topic } from './wording.ts';

const useStyles = makeStyles({
  tiles: { display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: '8px', marginTop: 'auto' },
  tile: {
    flexDirection: 'column',
    alignItems: 'start',
    gap: '2px',
    padding: '6px 12px',
    overflow: 'hidden',
    fontWeight: 400,
  },
  chosen: { backgroundColor: INK.night },
});

/** A platform's readings, any of which opens its chart. The choice carries over to the next platform. */
export function ExplorePanel({ platform }: { platform: PlatformSummary }): ReactElement {
  const [styles, { say }] = [useStyles(), useWords()];
  const readings = useReadings(platform);
  const [topic, setTopic] = useState<Topic>('water');
  const [period, setPeriod] = useState<Period>('24h');
  const charted = readings.find((each) => each.topic === topic) ?? readings[0];
  return (
    <>
      <PlaceHeading platform={platform} />
      {charted && (
        <TouchChart
          key={`${platform.platformKey} ${charted.topic} ${period}`}
          platformKey={platform.platformKey}
          reading={charted}
          period={period}
        />
      )}
      <div role="group" aria-label={say(READING.group)} className={styles.tiles}>
        {readings.map((reading) => (
          <TouchButton
            key={reading.topic}
            className={mergeClasses(styles.tile, reading === charted && styles.chosen)}
            style={reading === charted ? { boxShadow: `inset 0 0 0 3px ${TOPIC_COLORS[reading.topic]}` } : {}}
            aria-pressed={reading === charted}
            onClick={() => setTopic(reading.topic)}
          >
            <ReadingLabel reading={reading} /> <Amounts reading={reading} size={36} />
          </TouchButton>
        ))}
      </div>
      <TouchChoice
        label={say(CHART.period)}
        options={PERIODS}
        titleOf={(each) => say(PERIOD_NAMES[each])}
        value={period}
        onChange={setPeriod}
      />
    </>
  );
}
