import { RulerRegular, TemperatureRegular, WeatherSnowflakeRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { LakeRecords } from '#shared/contract/calls/analysis.ts';
import type { Words } from './verdict.ts';

export type Topic = keyof LakeRecords;

interface TopicFacts {
  title: string;
  icon: ReactElement;
  /** The source that has it. */
  sourceId: string;
  words: Words;
}

export const TOPICS: Record<Topic, TopicFacts> = {
  ice: {
    title: 'Ice cover',
    icon: <WeatherSnowflakeRegular />,
    sourceId: 'glerl',
    words: { more: 'More ice', less: 'Less ice', most: 'The most ice', least: 'The least ice' },
  },
  temperature: {
    title: 'Surface temperature',
    icon: <TemperatureRegular />,
    sourceId: 'glerl',
    words: { more: 'Warmer', less: 'Colder', most: 'The warmest', least: 'The coldest' },
  },
  level: {
    title: 'Water level',
    icon: <RulerRegular />,
    sourceId: 'coops',
    words: { more: 'Higher', less: 'Lower', most: 'The highest', least: 'The lowest' },
  },
};
