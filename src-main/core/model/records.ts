import type { Reading } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import type { UnitConfiguration } from '#shared/units/systems.ts';
import type { Point } from './points.ts';

/** What could be read of a reply, and why the rest could not. */
export interface Listing<T> {
  records: T[];
  rejections: string[];
}

export interface PlatformRecord {
  platformKey: PlatformKey;
  id: string;
  name: string;
  type: string;
  event: string;
  lake: string | null;
  latitude: number;
  longitude: number;
  /** Of its parameters, each once and in order. */
  standardNames: string[];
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

export interface ConfigurationRecord extends UnitConfiguration {
  standardName: string;
  title: string | null;
  description: string | null;
  /** The range of an alert's thresholds, as the portal gives it. */
  alertMin: number | null;
  alertMax: number | null;
}

export interface SeriesRecord<P> {
  platformKey: PlatformKey;
  parameterId: number;
  points: P[];
}

export type ObservationsRecord = SeriesRecord<Point>;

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
