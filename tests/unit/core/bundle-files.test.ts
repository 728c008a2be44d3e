import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analysisRoute, questionOf } from '#shared/domain/analysis/address.ts';
import { jsonContent } from '#core/features/analysis/bundle/format.ts';
import { linesIn } from '#core/features/analysis/bundle/read-bundle.ts';
import { parseValues, valuesContent } from '#core/features/analysis/bundle/values-file.ts';

const SEEDED = { seed: 19, numRuns: 100 };
const number = fc.double({ noNaN: true, noDefaultInfinity: true });

test('values come back to the bit, whichever way their lines end', async () => {
  const row = fc.record({
    times: fc.integer({ min: Date.UTC(1800, 0), max: Date.UTC(2200, 0) }),
    values: fc.oneof(number, fc.constant(-0)),
    flags: fc.integer({ min: 0, max: 3 }),
    depths: fc.oneof(number, fc.constant(NaN)),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(row), fc.constantFrom('\n', '\r\n'), async (rows, end) => {
      rows.sort((a, b) => a.times - b.times);
      const names = ['times', 'values', 'flags', 'depths'];
      const columns = Object.fromEntries(
        names.map((name) => [name, Float64Array.from(rows, (each) => each[name])]),
      );
      const file = Buffer.from([...valuesContent(columns)].join('').replaceAll('\n', end));
      const read = await parseValues(linesIn(file), async () => undefined);
      for (const name of names) expect([...read[name]]).toEqual([...columns[name]]);
    }),
    SEEDED,
  );
});

test('a long file is read in parts that lose nothing, even within one long line', () => {
  for (const length of [256 * 1024 - 1, 256 * 1024, 600_000]) {
    const text = `${'x'.repeat(length)}\n${'a line\n'.repeat(50_000)}`;
    expect([...linesIn(Buffer.from(text.replaceAll('\n', '\r\n')))].join('') === text).toBe(true);
  }
});

test('JSON that is written in parts is what --json prints', () => {
  for (const value of [[], { a: [1] }, Array.from({ length: 4001 }, (_, n) => ({ n }))])
    expect([...jsonContent(value)].join('')).toBe(`${JSON.stringify(value, null, 2)}\n`);
});

test('a question survives its address', async () => {
  const word = fc.string({ minLength: 1, unit: 'grapheme' });
  await fc.assert(
    fc.property(
      word,
      fc.array(word, { minLength: 1 }),
      fc.constantFrom('obs_7', 'mine:a&b #1'),
      (parameter, others, platformKey) => {
        const question = {
          kind: 'events',
          platformKey,
          otherKey: null,
          parameter,
          depth: '0-1',
          from: '2020-02-29',
          to: null,
          months: [12, 1],
          options: { with: others },
        };
        const { searchParams } = new URL(analysisRoute(question), 'seiche://app');
        expect(questionOf('events', (name) => searchParams.getAll(name))).toEqual(question);
      },
    ),
    SEEDED,
  );
});
