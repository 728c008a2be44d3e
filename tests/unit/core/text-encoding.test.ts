import { expect, test } from 'vitest';
import { decodeText } from '#core/base/text-encoding.ts';

const TEXTS = ['Depth,Area (m²)\n0,900\n', 'Time,Temp (°C),SpC (µS/cm)', `${'1,2\r\n'.repeat(9000)}é`];

test.for([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16 with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(text, 'utf16le').swap16()],
  ['big-endian UTF-16 with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
])('%s is read as it was written', ([, save]) => {
  expect(TEXTS.map((text) => decodeText(save(text)))).toEqual(TEXTS);
});
