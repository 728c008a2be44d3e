import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LAKES } from '#shared/domain/lakes.ts';
import { WATER_MEASURES, WEATHER_MEASURES } from '#shared/domain/parameter-groups.ts';
import { KINDS } from '#shared/domain/platforms.ts';
import { STATUSES } from '#shared/domain/status.ts';
import {
  defaultFilters,
  FORECAST_OVERLAYS,
  parseCoords,
  readFilters,
  writeFilters,
} from '#renderer/features/map/map-query.ts';
import { SHARE_TITLES, sharedOverlay } from '#renderer/features/map/share/share-link.ts';
import { formatShareToken, titleInShareToken } from '#renderer/ui/sharing/share-token.ts';

const features = { omics: true, bathymetry: true, favorites: true, favoritesFilter: true, habsFilter: true };
const contextOf = (defaultLake = null) => ({ label: { defaultLake, features }, today: '2026-06-01' });
const BLANK = { lake: null, status: null, tags: null, omics: null };
const read = (query) => readFilters({ ...BLANK, ...query }, contextOf());
const orNull = (choices) => fc.constantFrom(null, ...choices);

test('every choice of filters comes back from its address, whatever the default lake', async () => {
  const filters = fc.record({
    lake: orNull(LAKES),
    statuses: fc.subarray([...STATUSES]),
    kinds: fc.subarray([...KINDS]),
    water: fc.subarray([...WATER_MEASURES]),
    weather: fc.subarray([...WEATHER_MEASURES]),
    organizations: fc.uniqueArray(fc.nat(), { maxLength: 3 }),
    only: fc.subarray(['favorites', 'habs']),
    overlay: orNull([...FORECAST_OVERLAYS, 'omics', 'bathy']),
    headline: orNull(['water', 'waves', 'wind']),
    omics: fc.record({
      term: fc.constantFrom('all', 'Microcystis_abundance'),
      from: fc.constantFrom('', '2010-01-01', '2015-02-28'),
      to: fc.constantFrom('', '2015-02-28', '2026-06-01'),
    }),
  });
  await fc.assert(
    fc.property(filters, orNull(LAKES), (chosen, lake) => {
      expect(readFilters(writeFilters(chosen, contextOf(lake)), contextOf(lake))).toEqual(chosen);
    }),
  );
  expect(writeFilters(defaultFilters(contextOf('erie')), contextOf('erie'))).toEqual(BLANK);
});

test('any text at all reads as filters that can be written and read again', async () => {
  const text = fc
    .array(fc.oneof(fc.string(), fc.constantFrom(',', ':', '-', 'overlay', 'org', 'buoy', '__proto__')))
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.property(fc.record({ lake: text, status: text, tags: text, omics: text }), (query) => {
      expect(read(writeFilters(read(query), contextOf()))).toEqual(read(query));
    }),
  );
});

test('case and spaces do not matter, and what is malformed takes its default', () => {
  expect(
    read({ lake: 'Lake St. Clair', status: 'Recovered, x', tags: ' Platforms: Tower - BUOY , org:7-x' }),
  ).toMatchObject({
    lake: 'st-clair',
    statuses: ['recovered'],
    kinds: ['buoy', 'tower'],
    organizations: [7],
  });
  expect(
    read({ lake: 'atlantis', status: 'x', tags: 'overlay:x,platforms,:', omics: ',2020-02-30,2999-01-01' }),
  ).toEqual(read({}));
  expect(parseCoords('-82.6,41.9,8')).toEqual({ longitude: -82.6, latitude: 41.9, zoom: 8 });
  expect(parseCoords('west,,99')).toEqual({ longitude: -84.131259, latitude: 44.149, zoom: 5 });
});

test('a share token gives back its overlay, and no other text breaks the reader', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...FORECAST_OVERLAYS), fc.string({ unit: 'grapheme' }), (overlay, text) => {
      const token = formatShareToken(SHARE_TITLES[overlay], text);
      expect(token).toMatch(/^[\w-]+$/);
      expect(sharedOverlay(token)).toBe(overlay);
      expect(titleInShareToken(formatShareToken(text, undefined))).toBe(text);
      expect(sharedOverlay(text)).toBeNull();
    }),
  );
  expect(['{"t":"wind speed"}', btoa('{"t":"water_current"}'), btoa('{"t":1}')].map(sharedOverlay)).toEqual([
    'wind_current',
    'water_current',
    null,
  ]);
});
