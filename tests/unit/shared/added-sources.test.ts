import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatDatasetAddress,
  parseDatasetAddress,
  parseSourceName,
  stationKey,
  stationOf,
} from '#shared/domain/added-sources.ts';
import { sourceIdOf } from '#shared/domain/platform-key.ts';

const ROOT = 'https://example.org/erddap';
const clean = (typed) => formatDatasetAddress(parseDatasetAddress(typed));

test.each([
  `${ROOT}/tabledap/lakeMet`,
  `${ROOT}/tabledap/lakeMet.html`,
  `${ROOT}/tabledap/lakeMet.graph?time,WTMP&.draw=lines#top`,
  `${ROOT}/tabledap/lakeMet.csv?station,time&station="a/b.c"&time>=now-7days`,
  `${ROOT}/tabledap/lakeMet.jsonlCSV1?&time%3E=2024`,
  `${ROOT}/info/lakeMet/index.html`,
  `${ROOT}/info/lakeMet/`,
  `${ROOT}/files/lakeMet/2024/june.nc`,
  `${ROOT}/zh-CN/tabledap/lakeMet.subset`,
  `${ROOT}//tabledap/lakeMet.html`,
  'example.org/erddap/tabledap/lakeMet.html',
  'HTTPS://Example.ORG:443/erddap/tabledap/lakeMet.html',
  ` <${ROOT}/tabledap/lakeMet.html>.\n`,
  `“${ROOT}/tabledap/lakeMet.html\u200b”`,
])('%j is the dataset', (typed) => {
  expect(clean(typed)).toBe(`${ROOT}/tabledap/lakeMet.html`);
});

test('an address on this computer needs no scheme either, and an id may have a dot', () => {
  expect(clean('localhost:8080/erddap/info/v1.2/index.json')).toBe(
    'http://localhost:8080/erddap/tabledap/v1.2.html',
  );
  expect(parseDatasetAddress(`${ROOT}/tabledap/v1.2.html`).datasetId).toBe('v1.2');
});

test.each([
  ['', /Paste the address/],
  ['my buoy data', /not a web address/],
  ['ftp://example.org/erddap/tabledap/a.html', /not a web address/],
  ['https://me:secret@example.org/erddap/tabledap/a.html', /only public datasets/],
  ['https://example.org/news/buoys.html', /not the page of one ERDDAP dataset/],
  [`${ROOT}/index.html`, /not the page of one/],
  [`${ROOT}/info/index.html?page=1`, /not the page of one/],
  [`${ROOT}/tabledap/allDatasets.html`, /not the page of one/],
  [`${ROOT}/griddap/sst.graph`, /sst is not a time series: it is a grid/],
])('%j is refused', (typed, reason) => {
  expect(() => clean(typed)).toThrow(reason);
});

test('a name is taken in any case, and the built-in ones are reserved', () => {
  expect([' Buoys ', 'buoys:', '“BUOYS”'].map(parseSourceName)).toEqual(['buoys', 'buoys', 'buoys']);
  for (const name of ['GLOS', 'coops', 'ndbc', 'glerl', 'mine', 'all'])
    expect(() => parseSourceName(name)).toThrow(/reserved/);
  for (const name of ['my buoys', '9', 'a,b', 'a:b', 'x'.repeat(31)])
    expect(() => parseSourceName(name)).toThrow(/begins with a letter/);
  expect(() => parseSourceName(`${ROOT}/tabledap/a.html`)).toThrow(/name comes first/);
});

test('any station has a key that gives it back', async () => {
  const unit = fc.constantFrom(...'aZ2C ,"\\/%~:&#?é湖\n\t');
  await fc.assert(
    fc.property(fc.string({ unit, minLength: 1, maxLength: 20 }), (station) => {
      const key = stationKey('lab', station);
      expect([sourceIdOf(key), stationOf(key), key.trim()]).toEqual(['lab', station, key]);
      expect(key).not.toMatch(/[,%]/);
    }),
    { seed: 18 },
  );
  expect(stationKey('lab', 'North Pier/2')).toBe('lab:North Pier/2');
});
