import { expect, test } from 'vitest';
import { formatBytes, humanize } from '#shared/text/text.ts';

test.each([
  ['wave_height', 'Wave height'],
  ['pH', 'pH'],
  ['qPCR_mcyE_count', 'qPCR mcyE count'],
])('%s is shown as %s', (identifier, title) => {
  expect(humanize(identifier)).toBe(title);
});

test.each([
  [0, '0 B'],
  [999, '999 B'],
  [999_994, '999.99 KB'],
  [999_999, '1.00 MB'],
  [1.5e24, '1.50 YB'],
])('%d bytes are %s', (bytes, text) => {
  expect(formatBytes(bytes)).toBe(text);
});
