import { posix, win32 } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatFilters, parseFilters } from '#shared/domain/dataset-filters.ts';
import { localName } from '#core/features/downloads/files/draft.ts';
import { catalogQueryOf } from '#renderer/features/datasets/catalog-query.ts';

describe("a server's file name", () => {
  it.each([
    ['Relevé 2024 (final).csv', 'Relevé 2024 (final).csv'],
    ['../../outside.csv', 'outside.csv'],
    ['C:\\Temp\\drive.csv', 'drive.csv'],
    ['..', 'file'],
    ['folder/', 'folder'],
    ['.bashrc', 'bashrc'],
    ['CON', '_CON'],
    ['nul .tar.gz', '_nul.tar.gz'],
    ['com¹.a.csv', '_com¹.a.csv'],
    ['console.csv', 'console.csv'],
    ['a.csv:stream', 'a.csv_stream'],
    ['dot. ', 'dot'],
    ['a\u202Evsc.exe', 'a_vsc.exe'],
    ['DataPackage.json', '_DataPackage.json'],
  ])('%s is saved as %s', (given, saved) => expect(localName(given)).toBe(saved));

  it('is numbered before its extension', () => expect(localName('a.tar.gz', 2)).toBe('a_2.tar.gz'));

  it('always becomes one short, visible name inside the folder, on any system', async () => {
    const part = fc.oneof(
      fc.constantFrom(
        '..',
        '.',
        '/',
        '\\',
        ' ',
        ':',
        'C:',
        'aux',
        'LPT1',
        '.csv',
        '\0',
        '\ud800',
        '湖'.repeat(90),
      ),
      fc.string({ unit: 'binary' }),
    );
    await fc.assert(
      fc.property(fc.array(part), fc.integer({ min: 1, max: 999 }), (parts, copy) => {
        const name = localName(parts.join(''), copy);
        expect(posix.dirname(posix.resolve('/out', name))).toBe('/out');
        expect(win32.dirname(win32.resolve('D:\\out', name))).toBe('D:\\out');
        expect(name).not.toMatch(/^[. ]|[. ]$|[\p{Cc}<>:"|?*]|^(aux|lpt1) *(\.|$)/iu);
        expect(Buffer.byteLength(name)).toBeLessThan(200);
      }),
    );
  });
});

describe("the catalog's address", () => {
  it('keeps any organization whole in the comma list', async () => {
    const name = fc.string({ unit: fc.constantFrom(',', '\\', ' ', '%', 'a') }).map((text) => `A${text}z`);
    await fc.assert(
      fc.property(fc.uniqueArray(name), (names) => {
        expect(parseFilters(formatFilters(names))).toEqual(names);
      }),
    );
  });

  it('reads lakes in any spelling, ignores a search of one character, and bounds the page', () => {
    const read = (query) => catalogQueryOf(new URLSearchParams(query));
    expect(read('search= e &filters=Lake Erie,,lake-erie, Some Lab&page=x')).toEqual({
      search: '',
      filters: ['erie', 'Some Lab'],
      page: 1,
      pageSize: 10,
    });
    expect([read('page=-3').page, read('page=2.5').page, read('page=1e9').page]).toEqual([1, 2, 1000]);
  });
});
