import type { ReactElement } from 'react';
import { useWords } from '../language/visitor-language.tsx';
import { BUOY_CARD, WATER_CARD, WAVE_CARD, WIND_CARD } from '../messages/children.ts';
import { ChildCard } from './child-card.tsx';
import { BATH, BetweenIceAndBath, Buoy, CHILD_HEIGHT, Flag, WaveBesideChild } from './pictures.tsx';

/** Meters. Lower waves make a dull picture, so another reading goes first. */
const TELLING_WAVES = 0.3;
/** Meters a second. */
const [FLAG_STIRS, FLAG_STANDS_OUT] = [1.6, 8];

interface Reading {
  topic: string;
  /** In meters, Celsius or meters a second. */
  value: number;
}

/** The reading that makes the best picture for a child. */
export function pictured<R extends Reading>(readings: readonly R[]): R | undefined {
  const [waves, water, wind] = ['waves', 'water', 'wind'].map((name) =>
    readings.find(({ topic }) => topic === name),
  );
  return waves && waves.value >= TELLING_WAVES ? waves : (water ?? waves ?? wind);
}

/** Its words speak of the present, so with no current reading it tells who measures the lake. */
export function ReadingCard({ reading }: { reading: Reading | undefined }): ReactElement {
  const { say } = useWords();
  if (reading?.topic === 'waves') return <WaveCard meters={reading.value} />;
  if (reading?.topic === 'water') {
    const answer = reading.value < BATH / 2 ? WATER_CARD.ice : WATER_CARD.bath;
    return (
      <ChildCard question={say(WATER_CARD.question)} answer={say(answer)}>
        <BetweenIceAndBath celsius={reading.value} />
      </ChildCard>
    );
  }
  if (reading?.topic === 'wind') {
    const { value } = reading;
    const lifted = value < FLAG_STANDS_OUT ? WIND_CARD.flutters : WIND_CARD.standsOut;
    return (
      <ChildCard
        question={say(WIND_CARD.question)}
        answer={say(value < FLAG_STIRS ? WIND_CARD.hangs : lifted)}
      >
        <Flag lift={Math.min(value / FLAG_STANDS_OUT, 1)} />
      </ChildCard>
    );
  }
  return (
    <ChildCard question={say(BUOY_CARD.question)} answer={say(BUOY_CARD.answer)}>
      <Buoy isAshore={false} />
    </ChildCard>
  );
}

/** Its answer has no tense, so a forecast or a past storm needs only a question of its own. */
export function WaveCard({ meters, question }: { meters: number; question?: string }): ReactElement {
  const { say } = useWords();
  const children = meters / CHILD_HEIGHT;
  const steps = [
    [0.28, WAVE_CARD.belowKnees],
    [0.85, WAVE_CARD.aboveKnees],
    [1.15, WAVE_CARD.asTall],
    [1.75, WAVE_CARD.taller],
  ] as const;
  const answer = steps.find(([below]) => children < below)?.[1] ?? WAVE_CARD.stacked;
  return (
    <ChildCard
      question={question ?? say(WAVE_CARD.question)}
      answer={say(answer, { count: Math.round(children) })}
    >
      <WaveBesideChild meters={meters} />
    </ChildCard>
  );
}
