import { expect, test, vi } from 'vitest';
import { openTestCore } from '../../support/core.ts';
import { withFeatures } from '../../support/labels.ts';

test.each([
  ['bathymetry', 'bathymetry.tile', { z: 0, x: 0, y: 0 }],
  ['favorites', 'favorites.set', { platformKey: 'obs_1', isFavorite: true }],
  ['weather', 'platforms.weather', { platformKey: 'obs_1' }],
  ['webcam', 'webcam.get', { platformKey: 'obs_1' }],
])('with %s off, the core refuses %s before any request', async (feature, name, input) => {
  const fetch = vi.fn();
  const off = openTestCore({ fetch, label: withFeatures({ [feature]: false }) });
  await expect(off.call(name, input)).rejects.toThrow(`This label has turned off "${feature}".`);
  expect(fetch).not.toHaveBeenCalled();
  const on = openTestCore({ fetch: null, label: withFeatures({ [feature]: true }) });
  expect(JSON.stringify(await on.dispatch(name, input))).not.toContain('turned off');
});
