import { z } from 'zod';
import { LAKES, normalizeLake } from './lakes.ts';

export const FEATURES = [
  'profile',
  'favorites',
  'alerts',
  'preferences',
  'webcam',
  'notifications',
  'sponsors',
  'downloadData',
  'omics',
  'samplingLocationFilter',
  'groupListCounts',
  'timeSeriesSharing',
  'weather',
  'bathymetry',
  'favoritesFilter',
  'movingFilter',
  'habsFilter',
  'userPlatforms',
  'omicsToxins',
  'platformPicture',
  'unreleased',
] as const;

/** An http(s) address that paths can be appended to. */
export const serviceUrlSchema = z
  .url({ protocol: /^https?$/, error: 'expected an http:// or https:// address' })
  .refine((url) => !/[?#]|\/\/[^/]*@/.test(url), 'expected an address with no password, query or fragment')
  .transform((url) => url.replace(/\/+$/, ''));

/** A service with no address is off. */
const servicesSchema = z.strictObject({
  api: serviceUrlSchema,
  erddap: serviceUrlSchema.nullable().default(null),
  portal: serviceUrlSchema.nullable().default(null),
});
export type Services = z.output<typeof servicesSchema>;

export const labelSchema = z.strictObject({
  title: z.string().trim().min(1),
  nest: z.strictObject({ enabled: z.boolean(), name: z.string().nullable() }),
  organizationId: z.int().nullable(),
  defaultLake: z.string().transform(normalizeLake).pipe(z.enum(LAKES)).nullable(),
  /** Where the map opens; null fits all the lakes into the window. */
  view: z
    .strictObject({
      latitude: z.number().min(-85).max(85),
      longitude: z.number().min(-180).max(180),
      zoom: z.number().min(0).max(22),
    })
    .nullable(),
  staleAfterHours: z.number().positive(),
  features: z.record(z.enum(FEATURES), z.boolean()),
  services: servicesSchema,
});
export type Label = z.output<typeof labelSchema>;
