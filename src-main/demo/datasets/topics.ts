import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import type { DemoPlatform } from '../platform.ts';
import type { Table } from './files.ts';

/** A kind of study, which the demo has one of for each lake. */
export interface Topic {
  stem: string;
  title: string;
  description: string;
  keywords: string[];
  table: Omit<Table, 'year'>;
  isArchived: boolean;
  /** The platform whose owner publishes it. */
  suits?: (platform: DemoPlatform) => boolean;
}

export const TOPICS: readonly Topic[] = [
  {
    stem: 'temperature',
    title: 'surface temperature',
    description:
      'Water temperature one meter below the surface of {lake}, logged every ten minutes through the open-water season and checked against a reference thermometer at each service visit.',
    keywords: ['water temperature', 'buoy'],
    table: { column: 'water_temperature (degC)', low: 4, high: 23, interval: 10 * MINUTE },
    isArchived: true,
  },
  {
    stem: 'waves',
    title: 'wave climate',
    description:
      'Hourly significant wave height from a moored buoy on {lake}, for shoreline engineering and small-craft forecasts.',
    keywords: ['waves', 'storms', 'buoy'],
    table: { column: 'wave_height (m)', low: 0.2, high: 1.8, interval: HOUR },
    isArchived: true,
  },
  {
    stem: 'oxygen',
    title: 'bottom oxygen survey',
    description:
      'Dissolved oxygen just above the bed of {lake}, from repeated transects that follow the onset and spread of summer hypoxia.',
    keywords: ['dissolved oxygen', 'hypoxia', 'glider'],
    table: { column: 'dissolved_oxygen (mg/L)', low: 11, high: 4, interval: 3 * HOUR },
    isArchived: true,
    suits: ({ kit }) => Boolean(kit.isMoving),
  },
  {
    stem: 'turbidity',
    title: 'intake turbidity',
    description:
      'Turbidity of raw water at a drinking water intake on {lake}, at the full resolution of the plant’s own logger.',
    keywords: ['turbidity', 'drinking water'],
    table: { column: 'turbidity (NTU)', low: 2, high: 14, interval: 2 * MINUTE },
    isArchived: true,
    suits: ({ kit }) => kit.type === 'fixed',
  },
  {
    stem: 'cyanobacteria',
    title: 'cyanobacteria abundance',
    description:
      'The share of 16S sequences from cyanobacteria in weekly water samples from {lake}, as an early sign of harmful algal blooms.',
    keywords: ['harmful algal blooms', 'omics'],
    table: { column: 'relative_abundance (%)', low: 1, high: 35, interval: 7 * DAY },
    isArchived: false,
    suits: ({ kit }) => Boolean(kit.isOmicsSample),
  },
  {
    stem: 'clarity',
    title: 'volunteer water clarity readings',
    description: 'Secchi disk depths read from boats and piers around {lake}, averaged by day.',
    keywords: ['water clarity', 'community science'],
    table: { column: 'secchi_depth (m)', low: 9, high: 4, interval: DAY },
    isArchived: false,
  },
  {
    stem: 'seiches',
    title: 'seiches and water levels',
    description:
      'The level of {lake} above chart datum at a harbor gauge, sampled often enough to show the basin rocking after a storm.',
    keywords: ['water level', 'seiche'],
    table: { column: 'water_level (m)', low: 0.6, high: 1.1, interval: 30 * MINUTE },
    isArchived: false,
  },
];
