import type { Reading } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import type { UnitConfiguration } from '#shared/units/systems.ts';
import type { Point } from './points.ts';

export interface PlatformRecord {
  platformKey: PlatformKey;
  id: string;
  name: string;
  type: string;
  event: string;
  lake: string | null;
  latitude: number;
  longitude: number;
  /** The standard names of its parameters, each once and in order. */
  standardNames: string[];
  /** Ids that its source says the same station has in other networks, such as a weather service's code. */
  otherIds?: string[];
}

export interface SummaryRecord {
  platformKey: PlatformKey;
  /** The hardware that parameters are registered to. It is not the dataset's id. */
  platformId: number | null;
  externalIdType: string | null;
  organizationId: number | null;
  webcamUrl: string | null;
  message: string | null;
  partners: PartnerRecord[];
}

export interface PartnerRecord {
  name: string;
  url: string | null;
  /** Under the API's `/v1/partners/images`. */
  logoPath: string | null;
}

export interface OrganizationRecord {
  organizationId: number;
  name: string;
}

export interface ParameterRecord {
  parameterId: number;
  platformId: number;
  name: string;
  standardName: string | null;
  vocabulary: string | null;
  depth: number | null;
  profiling: boolean;
  isPublic: boolean;
  hidden: boolean;
  createdAt: number | null;
}

/** A series as its source lists it. */
export interface SeriesRecord extends Pick<
  ParameterRecord,
  'name' | 'standardName' | 'vocabulary' | 'depth' | 'profiling' | 'hidden'
> {
  platformKey: PlatformKey;
  /** The source's number for the sensor, which outlasts a renaming. Null where it has none. */
  parameterId: number | null;
  /** The id of its unit. Null where its standard name's configuration gives that. */
  unit: string | null;
  /** What its source calls it, for a quantity that has no title of its own. */
  title?: string | null;
  /** Its values are of calendar days, each stamped at its date's start in UTC. */
  isDaily?: boolean;
}

/** `sensor` is a series' parameter id or, if it has none, its name. */
export type SensorReading = Reading & { platformKey: PlatformKey; sensor: string };

export interface ConfigurationRecord extends UnitConfiguration {
  standardName: string;
  title: string | null;
  description: string | null;
  /** The range of an alert's thresholds, as the portal gives it. */
  alertMin: number | null;
  alertMax: number | null;
}

export interface ParameterPoints<P> {
  platformKey: PlatformKey;
  parameterId: number;
  points: P[];
}

export type ObservationsRecord = ParameterPoints<Point>;

export interface LatestRecord extends Reading {
  platformKey: PlatformKey;
  parameterId: number;
}

export interface SampleValueRecord {
  platformKey: PlatformKey;
  parameterId: number;
  time: number;
  value: number;
}

export interface PlatformRow
  extends Omit<PlatformRecord, 'standardNames' | 'otherIds'>, Omit<SummaryRecord, 'partners'> {
  /** A JSON list, left as text because many platforms have the same one. */
  standardNames: string;
  otherIdsJson: string;
  organizationName: string | null;
  latestAt: number | null;
}

/** The library keeps to the first canonical unit that it knew, so the API may by now send another. */
export interface Configuration extends ConfigurationRecord {
  sentUnit: string | null;
}

export interface SeriesRow {
  seriesId: number;
  platformKey: PlatformKey;
  name: string;
  parameterId: number | null;
  standardName: string | null;
  vocabulary: string | null;
  depth: number | null;
  profiling: boolean;
  /** The portal lists it as a profile, or its rows have shown that, whatever the info page says. */
  isKnownProfile: boolean;
  isDaily: boolean;
  hidden: boolean;
  isListed: boolean;
  /** The unit of the values that its source sends, if the source lists one. */
  listedUnit: string | null;
  archiveColumn: string | null;
  archiveTitle: string | null;
  /** The unit of its stored values, fixed for as long as it has any. Null until one is known. */
  storedUnit: string | null;
  formerNames: string[];
  hasMeasuredDepth: boolean;
  latest: Reading | null;
}
