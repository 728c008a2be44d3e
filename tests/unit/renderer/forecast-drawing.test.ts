import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIELD_LOOKS, preferredLook, ticksOf } from '#renderer/ui/map/forecast/fields.ts';
import { toTexels } from '#renderer/ui/map/forecast/grid-texels.ts';
import { isOnLake, triangulateLakes } from '#renderer/ui/map/forecast/lake-mesh.ts';
import { ParticleBudget } from '#renderer/ui/map/forecast/particles.ts';
import { latitudeAt } from '#renderer/ui/map/geography.ts';

test('the mesh covers the Great Lakes, and not their islands, their shores or other lakes', () => {
  const mesh = triangulateLakes(JSON.parse(readFileSync('resources/basemap/water.json', 'utf8')));
  const wet = (places) => places.map(([longitude, latitude]) => isOnLake(mesh, { longitude, latitude }));
  const lakes = [
    [-87.6, 47.75],
    [-87.05, 43.5],
    [-82.35, 44.7],
    [-82.68, 42.45],
    [-81.1, 42.2],
    [-77.7, 43.62],
  ];
  const [isleRoyale, lansing, nipigon] = [
    [-88.9, 48],
    [-84.55, 42.73],
    [-88.55, 49.8],
  ];
  expect(wet(lakes)).not.toContain(false);
  expect(wet([isleRoyale, lansing, nipigon])).not.toContain(true);
});

test('each row of texels holds the value for its own latitude, inside an empty border', () => {
  const height = 81;
  const values = Float32Array.from({ length: 2 * height }, (_, cell) => (cell % 2 ? NaN : 41 + cell / 20));
  const { data, width, box } = toTexels({
    west: -90,
    east: -89,
    south: 41,
    north: 49,
    width: 2,
    height,
    values,
    flow: null,
  });
  for (let row = 1; row <= height; row++) {
    const [value, , , weight, ...beside] = data.subarray((row * width + 1) * 4, (row * width + 3) * 4);
    expect(value / weight).toBeCloseTo(latitudeAt(box[1] + ((row + 0.5) / (height + 2)) * box[3]), 3);
    expect(beside).toEqual([0, 0, 0, 0]);
  }
  expect(data.subarray(0, width * 4).every((part) => part === 0)).toBe(true);
});

test('particles thin out while frames are slow, then rest, come back after a busy spell, and a pause changes nothing', () => {
  const after = (times) =>
    times.reduce((budget, time) => (budget.record(time), budget), new ParticleBudget());
  expect(after([...Array(50).fill(16), 60_000, ...Array(50).fill(16)])).toMatchObject({ share: 1, rest: 0 });
  expect(after([...Array(9).fill(60), ...Array(50).fill(30)])).toMatchObject({ share: 0.6, rest: 0 });
  expect(after(Array(27).fill(90))).toMatchObject({ share: 0.3, rest: 90 });
  expect(after([...Array(27).fill(90), ...Array(2000).fill(16)])).toMatchObject({ share: 1, rest: 0 });
});

test.each(Object.entries(FIELD_LOOKS))('the %s scale rises steadily in lightness', (_field, { colors }) => {
  const lightness = colors.map((color) => {
    const [red, green, blue] = [...Buffer.from(color.slice(1), 'hex')].map(
      (channel) => (channel / 255) ** 2.2,
    );
    return 116 * Math.cbrt(0.2126 * red + 0.7152 * green + 0.0722 * blue) - 16;
  });
  for (let stop = 1; stop < colors.length; stop++)
    expect(lightness[stop] - lightness[stop - 1]).toBeGreaterThan(4);
});

test.each(Object.keys(FIELD_LOOKS))('the %s legend has marks within its scale in every unit', (field) => {
  const { parameters, ticks } = FIELD_LOOKS[field];
  for (const unit of Object.keys(ticks)) {
    const look = preferredLook(field, {
      temperature: 'celsius',
      parameterUnits: { [parameters.at(-1)]: unit },
    });
    expect(look.units.metric.id).toBe(unit);
    // The unit's symbol takes the end of the scale.
    for (const { position } of ticksOf(look, 'metric')) expect(position >= 0 && position < 0.9).toBe(true);
  }
});
