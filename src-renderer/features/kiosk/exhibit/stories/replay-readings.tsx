import { makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { useWords } from '../../language/visitor-language.tsx';
import { QUANTITIES } from '../../messages/readings.ts';
import { STORM } from '../../messages/stories.ts';
import { TOPIC_COLORS } from '../reading-parts.tsx';
import { amountsOf, formatAmounts, type Topic } from '../wording.ts';

const useStyles = makeStyles({
  readings: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) 190px 225px',
    alignItems: 'end',
    columnGap: '12px',
    fontVariantNumeric: 'tabular-nums',
  },
  time: { fontSize: '20px', lineHeight: '26px', height: '2lh', alignContent: 'end', fontWeight: 600 },
  amounts: { display: 'block', fontSize: '24px', lineHeight: '28px', fontWeight: 600, whiteSpace: 'nowrap' },
});

interface ReplayReadingsProps {
  time: string;
  /** Two at most. A topic's own name is the title unless another is given. */
  readings: { topic: Topic; value: number | null; title?: string }[];
}

/** The moment that a replay has reached, and what was measured then. */
export function ReplayReadings({ time, readings }: ReplayReadingsProps): ReactElement {
  const [styles, words, system] = [useStyles(), useWords(), useUnitSystem()];
  return (
    <div className={styles.readings}>
      <p className={styles.time}>{time}</p>
      {readings.map(({ topic, value, title = words.say(QUANTITIES[topic]) }) => (
        <p key={title}>
          <span style={{ color: TOPIC_COLORS[topic] }}>{title}</span>{' '}
          <span className={styles.amounts}>
            {value === null
              ? words.say(STORM.noReading)
              : formatAmounts(amountsOf(words, topic, value, system))}
          </span>
        </p>
      ))}
    </div>
  );
}
