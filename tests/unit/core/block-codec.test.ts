import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toPoints } from '#core/model/points.ts';
import { decodeBlock, decodeOutline, encodeBlock } from '#core/store/block-codec.ts';

const number = fc.double({ noNaN: true });
const point = fc.record({
  time: fc.integer({ min: -1e12, max: 4e12 }),
  value: number,
  flag: fc.constantFrom(0, 1, 2, 3, 4),
  depth: fc.option(number),
  latitude: fc.option(number),
  longitude: fc.constant(-87.37195),
});

const roundTrip = (points) => decodeBlock(encodeBlock(points), points.times.length);

test('every digit of every column comes back', async () => {
  await fc.assert(
    fc.property(fc.array(point, { minLength: 1, size: 'medium' }), (list) => {
      const points = toPoints(list, { profiling: true });
      expect(roundTrip(points)).toEqual(points);
    }),
  );
});

test.each([2, 256, 257, 65_536, 65_537])('so does a column of %i distinct values', (length) => {
  const points = toPoints(
    Array.from({ length }, (_, i) => ({ time: i, value: i / 7 })),
    { profiling: false },
  );
  expect(Buffer.from(roundTrip(points).values.buffer).equals(Buffer.from(points.values.buffer))).toBe(true);
});

test('bytes that are not a block are an error, not data', async () => {
  const whole = encodeBlock(toPoints([{ time: 1, value: 2 }], { profiling: false }));
  const damaged = fc.oneof(
    fc.uint8Array().map((bytes) => Buffer.from([3, ...bytes])),
    fc.nat(whole.length - 2).map((length) => whole.subarray(0, length)),
  );
  await fc.assert(
    fc.property(damaged, (block) => {
      expect(() => decodeBlock(block, 1)).toThrow(/damaged/);
    }),
  );
});

const ramp = (length) =>
  toPoints(
    Array.from({ length }, (_, time) => ({ time, value: time / 7 })),
    { profiling: false },
  );

test('an outline with any bit changed is not drawn', async () => {
  const whole = encodeBlock(ramp(600));
  await fc.assert(
    fc.property(fc.nat(whole.readUInt32LE(1) - 1), fc.nat(7), (offset, bit) => {
      const block = Buffer.from(whole);
      block[offset] ^= 1 << bit;
      expect(decodeOutline(block, 600, Infinity)).toBeNull();
    }),
  );
});
