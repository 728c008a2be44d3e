import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import type { PlatformSummary } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { ChildCard } from '../children/child-card.tsx';
import { Buoy } from '../children/pictures.tsx';
import { pictured, ReadingCard } from '../children/reading-card.tsx';
import type { Message } from '../message.ts';
import { useWords } from '../language/visitor-language.tsx';
import { INK, useLook } from '../look.ts';
import { WATERS } from '../messages/names.ts';
import { OVERVIEW } from '../messages/overview.ts';
import { READING } from '../messages/readings.ts';
import { Amounts, PlaceHeading, ReadingLabel, TOPIC_COLORS } from './reading-parts.tsx';
import { readingsOf, type ShownReading } from './readings.ts';
import { useOldBeforeThen } from './season.ts';
import type { TourPlan } from './tour.ts';
import { TrendLine } from './trend-line.tsx';
import { useReadings, useTrend } from './use-readings.ts';
import { phraseOf, type Topic } from './wording.ts';

const MOST_ROWS = 3;

const RECORDS: [Topic, title: Message][] = [
  ['water', OVERVIEW.warmestWater],
  ['waves', OVERVIEW.highestWaves],
  ['wind', OVERVIEW.strongestWind],
];

const useStyles = makeStyles({
  row: {
    flex: '0 1 150px',
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) 30%',
    alignContent: 'center',
    gap: '0 12px',
    borderTop: `1px solid ${INK.line}`,
  },
  wide: { gridColumn: '1 / -1' },
  phrase: { fontSize: '22px' },
  aside: {
    gridArea: '1 / 2 / 3 / 3',
    display: 'flex',
    flexDirection: 'column',
    justifyContent: 'end',
    textAlign: 'right',
  },
  line: { height: '48px', margin: '0 6px 4px 0' },
});

interface RowProps {
  reading: ShownReading;
  index: number;
  title?: string;
  hasPhrase?: boolean;
  /** Shown beside the value. */
  children: ReactNode;
}

function Row({ reading, index, title, hasPhrase = true, children }: RowProps): ReactElement {
  const [styles, look, words] = [useStyles(), useLook(), useWords()];
  const { topic, value, from, time } = reading;
  // The words speak of the present, except a level's, which name its datum.
  const isCurrent = time >= useOldBeforeThen() || topic === 'level';
  return (
    <div
      className={mergeClasses(styles.row, look.rising)}
      style={{ animationDelay: `${150 * (index + 1)}ms` }}
    >
      <ReadingLabel reading={reading} {...(title && { title })} />
      <Amounts reading={reading} size={52} />
      {hasPhrase && isCurrent && (
        <p className={mergeClasses(styles.wide, styles.phrase)}>{phraseOf(words, topic, value, from)}</p>
      )}
      <div className={styles.aside}>{children}</div>
    </div>
  );
}

export function StopPanel({ platform }: { platform: PlatformSummary }): ReactElement {
  const readings = useReadings(platform).slice(0, MOST_ROWS);
  const oldBefore = useOldBeforeThen();
  // The phrase for waves measures them against an adult, which would be at odds with their picture.
  const shown = pictured(readings.filter(({ time }) => time >= oldBefore));
  return (
    <>
      <PlaceHeading platform={platform} />
      {readings.map((reading, index) => (
        <Row
          key={reading.topic}
          reading={reading}
          index={index}
          hasPhrase={reading !== shown || reading.topic !== 'waves'}
        >
          <DayTrend platformKey={platform.platformKey} reading={reading} />
        </Row>
      ))}
      <ReadingCard reading={shown} />
    </>
  );
}

function DayTrend(props: { platformKey: PlatformKey; reading: ShownReading }): ReactElement | null {
  const { platformKey, reading } = props;
  const [styles, look, { say }] = [useStyles(), useLook(), useWords()];
  const { trend } = useTrend(platformKey, reading, '24h');
  return (
    trend && (
      <figure>
        <div className={styles.line} style={{ color: TOPIC_COLORS[reading.topic] }}>
          <TrendLine trend={trend} />
        </div>
        <figcaption className={look.small}>{say(READING.overDay)}</figcaption>
      </figure>
    )
  );
}

/** The waters as a whole: the season, and the records among the tour's stops. */
export function OverviewPanel({ plan, isLoading }: { plan: TourPlan; isLoading: boolean }): ReactElement {
  const [styles, look, words] = [useStyles(), useLook(), useWords()];
  const { say } = words;
  const { stops, lake, note } = plan;
  const readings = stops.flatMap((stop) =>
    readingsOf(stop).map((reading) => ({ ...reading, place: stop.name })),
  );
  const oldBefore = useOldBeforeThen();
  const isCurrent = readings.some(({ time }) => time >= oldBefore);
  const records = RECORDS.flatMap(([topic, title]) => {
    const [top] = readings.filter((each) => each.topic === topic).sort((a, b) => b.value - a.value);
    return top ? { ...top, title: say(title) } : [];
  });
  const shown = pictured(records.filter(({ time }) => time >= oldBefore));
  return (
    <>
      <header>
        <p className={look.overline}>{say(OVERVIEW.latestFrom, { count: stops.length })}</p>
        <h2 className={look.headline}>{lake === null ? say(WATERS.all) : words.lake(lake)}</h2>
      </header>
      {note && (
        <ChildCard
          question={say(note.title, note.values)}
          answer={`${say(note.text)} ${isCurrent ? say(OVERVIEW.stillReporting) : ''}`}
        >
          <Buoy isAshore={note.text === OVERVIEW.whyAshore} />
        </ChildCard>
      )}
      {stops.length === 0 && !note && (
        <div>
          <h3 className={styles.phrase}>{say(isLoading ? OVERVIEW.listening : OVERVIEW.noReadings)}</h3>
          <p className={look.soft}>{say(OVERVIEW.willAppear)}</p>
        </div>
      )}
      {records.map((record, index) => (
        <Row
          key={record.topic}
          reading={record}
          index={index}
          title={record.title}
          hasPhrase={!note && (record !== shown || record.topic !== 'waves')}
        >
          <p className={look.soft}>{record.place}</p>
        </Row>
      ))}
      {!note && <ReadingCard reading={shown} />}
    </>
  );
}
