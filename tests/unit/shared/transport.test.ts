import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeMessage, encodeMessage } from '#shared/contract/transport.ts';

const cross = (message) =>
  decodeMessage(encodeMessage(message, (bytes) => Buffer.from(bytes).toString('base64')));
const bytesOf = ({ buffer, byteOffset, byteLength }) => [...new Uint8Array(buffer, byteOffset, byteLength)];

/** Any bits at all, so every kind of NaN, and seen through a window on a larger buffer. */
const typedArray = fc
  .tuple(
    fc.constantFrom(Float64Array, Float32Array, Uint8Array),
    fc.uint8Array({ minLength: 16, maxLength: 200 }),
    fc.nat(1),
  )
  .map(([Type, bytes, skipped]) =>
    new Type(Uint8Array.from(bytes).buffer, 0, Math.floor(bytes.length / Type.BYTES_PER_ELEMENT)).subarray(
      skipped,
      -1,
    ),
  );

test('a typed array keeps its type and every bit, wherever it is in a message', async () => {
  await fc.assert(
    fc.property(typedArray, (array) => {
      const { list, deep } = cross({ list: [1, array], deep: { array } });
      for (const crossed of [cross(array), list[1], deep.array]) {
        expect(crossed.constructor).toBe(array.constructor);
        expect(bytesOf(crossed)).toEqual(bytesOf(array));
      }
    }),
  );
});

test('everything else crosses as JSON does', async () => {
  await fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(cross(value)).toEqual(JSON.parse(JSON.stringify(value)));
    }),
  );
});

test("a Node buffer crosses as its own bytes, and not as the pool's", () => {
  expect(cross({ bytes: Buffer.from('abc') })).toEqual({ bytes: Uint8Array.of(97, 98, 99) });
});
