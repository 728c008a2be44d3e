import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { routeOf, routeOfLink } from '#shared/domain/links.ts';

const PORTALS = ['https://portal.example', 'http://127.0.0.1:81/lakes'];

test.each([
  ['seiche://data-console/2?tab=x', '/data-console/2?tab=x'],
  ['SEICHE:map', '/map'],
  [' https://Portal.example/map?coords=1,2,3\r\n', '/map?coords=1,2,3'],
  ['<http://www.portal.example/data-console>', '/data-console'],
  ['portal.example?lake=Erie', '/?lake=Erie'],
  ['https://portal.example', '/'],
  ['http://127.0.0.1:81/lakes/about', '/about'],
  ['https://portal.example.net/map', null],
  ['https://portal.example@other.example/map', null],
  ['http://127.0.0.1:81/other', null],
  ['see https://portal.example/map', null],
  ['seiche: a standing wave', null],
  ['/map', null],
  ['', null],
])('pasting %j opens %j', (text, route) => {
  expect(routeOfLink(text, PORTALS)).toBe(route);
});

test('a link past the limit is not followed', () => {
  expect(routeOfLink(`seiche://${'a'.repeat(40_000)}`, PORTALS)).toBeNull();
});

test('no text gives a route that leaves the app', async () => {
  const pieces = fc.constantFrom(
    'seiche:',
    'https://',
    '/',
    '\\',
    '\t',
    '\n',
    ' ',
    '..',
    '@',
    'a.example',
    '?',
  );
  await fc.assert(
    fc.property(fc.array(pieces), (words) => {
      expect(new URL(routeOf(words.join('')), 'http://own.example').host).toBe('own.example');
    }),
  );
});
