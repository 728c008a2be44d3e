import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import defaultLabel from '#resources/labels/default.json' with { type: 'json' };
import { FLEET } from '#main/demo/fleet.ts';
import { mercatorX, mercatorY } from '#renderer/ui/map/geography.ts';
import { mapOf } from './screen.ts';

export const platformOf = (id) => FLEET.find((platform) => platform.id === id);
export const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);
export const zoomOf = (page) => Number(queryOf(page).coords?.split(',')[2]);

/** The map's route, centered on a place, with no overlay unless the tags name one. */
export const over = ({ longitude, latitude }, zoom = 11, tags = 'overlay:') =>
  `map?coords=${longitude},${latitude},${zoom}&tags=${tags}`;

export function labelWithoutWarnings(folder, keys = {}) {
  const label = join(folder, 'label.json');
  writeFileSync(label, JSON.stringify({ ...keys, services: { ...defaultLabel.services, nws: null } }));
  return ['--label', label];
}

/** The demo, with the features that are off by default. */
export function withEveryFlag(folder) {
  const features = { bathymetry: true, favoritesFilter: true, movingFilter: true, habsFilter: true };
  return ['--demo', ...labelWithoutWarnings(folder, { features })];
}

/** Where a place is on the page, going by the address. */
async function pointOf(page, { longitude, latitude }) {
  const [centerLongitude, centerLatitude, zoom] = queryOf(page).coords.split(',').map(Number);
  const box = await mapOf(page).boundingBox();
  const world = 512 * 2 ** zoom;
  return {
    x: box.x + box.width / 2 + (mercatorX(longitude) - mercatorX(centerLongitude)) * world,
    y: box.y + box.height / 2 + (mercatorY(latitude) - mercatorY(centerLatitude)) * world,
  };
}

export async function clickOn(page, place) {
  const { x, y } = await pointOf(page, place);
  await page.mouse.click(x, y);
}

/** The pixels of a square around a place, each as red, green and blue. */
export async function patchAt(page, place, radius = 20) {
  const { x, y } = await pointOf(page, place);
  const clip = {
    x: Math.round(x) - radius,
    y: Math.round(y) - radius,
    width: 2 * radius,
    height: 2 * radius,
  };
  const { data } = PNG.sync.read(await page.screenshot({ clip, scale: 'css' }));
  return Array.from({ length: data.length / 4 }, (_, i) => [...data.subarray(4 * i, 4 * i + 3)]);
}

export const isNear = (a, b, tolerance = 6) => a.every((channel, c) => Math.abs(channel - b[c]) <= tolerance);
export const countOf = (patch, color) => patch.filter((pixel) => isNear(pixel, color)).length;
export const differences = (a, b) => a.filter((pixel, i) => !isNear(pixel, b[i], 12)).length;

/** Polls how many pixels of a color there are around a place. */
export const expectAround = (page, place, color, radius?) =>
  expect.poll(async () => countOf(await patchAt(page, place, radius), color));
