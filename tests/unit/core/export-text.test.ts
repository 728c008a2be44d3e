import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '#shared/time/time.ts';
import { exportStem } from '#core/export/file-names.ts';
import { textCell } from '#core/export/formats/csv-text.ts';

const text = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: fc.constantFrom(...'",\r\n\t=+-@ a./\\:') }),
);
const FIRST_DAY = { start: 0, end: DAY };

test('any text is one cell to another parser, and never a formula', async () => {
  await fc.assert(
    fc.property(text, (original) => {
      const [[, cell, last]] = parse(`a,${textCell(original)},z\n`, { record_delimiter: '\n' });
      expect([original, `'${original}`]).toContain(cell);
      expect(cell).not.toMatch(/^\s*[=+\-@]/);
      expect(last).toBe('z');
    }),
  );
});

test('any platform id makes a file name that is safe everywhere', async () => {
  await fc.assert(
    fc.property(fc.oneof(text, fc.constantFrom('CON', '../..', 'x'.repeat(999))), (id) => {
      expect(exportStem({ id, platformKey: 'obs_7' }, FIRST_DAY, false)).toMatch(
        /^(\w[\w-]{0,59}_)?obs_7_1970-01-01_1970-01-01$/,
      );
    }),
  );
});

test('a simulated file says so first', () => {
  expect(exportStem({ id: 'ECCC Île 1', platformKey: 'obs_7' }, FIRST_DAY, true)).toBe(
    'simulated_ECCC-Ile-1_obs_7_1970-01-01_1970-01-01',
  );
});
