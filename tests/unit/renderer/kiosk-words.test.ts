import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, formatAge, HOUR, MINUTE } from '#shared/time/time.ts';
import { amountsOf, formatAmounts, phraseOf } from '#renderer/features/kiosk/exhibit/wording.ts';
import { wordsIn } from '#renderer/features/kiosk/language/words.ts';
import { LAKE_NAMES, MAP_NAMES } from '#renderer/features/kiosk/messages/names.ts';
import { OVERVIEW } from '#renderer/features/kiosk/messages/overview.ts';
import { catalogProblems } from '../../../scripts/lib/catalog-problems.ts';

const [english, french] = [wordsIn('en'), wordsIn('fr')];
const plain = (text) => text.replace(/\s/g, ' ');

describe('French', () => {
  test.each([
    ['waves', 0.5, null, 'Des vagues jusqu’aux genoux', '0,5 m · 1,6 pi'],
    ['water', -0.2, null, 'Glacée\u00a0: près du point de congélation', '0 °C · 32 °F'],
    ['air', -20, null, 'Un froid mordant', '−20 °C · −4 °F'],
    ['wind', 20, 270, 'Un coup de vent de l’ouest', '72 km/h · 45 mi/h'],
    ['wind', 12, 45, 'Un vent fort du nord-est', '43 km/h · 27 mi/h'],
  ])('%s of %d', (topic, value, from, phrase, amounts) => {
    expect(phraseOf(french, topic, value, from)).toBe(phrase);
    expect(formatAmounts(amountsOf(french, topic, value, 'metric'))).toBe(amounts);
  });

  test('has its own plurals, ages, times and lakes', () => {
    expect([1, 2].map((count) => french.say(OVERVIEW.someAshore, { count }))).toEqual([
      'Une bouée est à terre pour l’hiver',
      '2 bouées sont à terre pour l’hiver',
    ]);
    expect([0, 5 * MINUTE, 3 * HOUR, 3 * DAY].map((age) => french.age(0, age))).toEqual([
      'à l’instant',
      'il y a 5 min',
      'il y a 3 h',
      'il y a 3 jours',
    ]);
    const time = Date.UTC(2020, 7, 15, 18, 30);
    expect(plain(french.moment(time, 'America/Toronto'))).toBe('15 août 2020, 14 h 30 HAE');
    expect(plain(french.tick(Date.UTC(2020, 1, 2, 5), 'America/Toronto'))).toBe('2 févr.');
    expect(['erie', 'detroit-river', 'constructor', null].map(french.lake)).toEqual([
      'Lac Érié',
      ...Array(3).fill('Autres plans d’eau'),
    ]);
  });

  test('names every water on the basemap', () => {
    const { features } = JSON.parse(readFileSync('resources/basemap/labels.json', 'utf8'));
    const labels = features.map(({ properties }) => properties);
    const known = Object.values({ ...LAKE_NAMES, ...MAP_NAMES }).map(({ en }) => en);
    expect(labels.filter(({ kind, name }) => kind === 'water' && !known.includes(name))).toEqual([]);
    expect(known.filter((en) => !labels.some(({ name }) => name === en))).toEqual([]);
  });
});

test('an age in English is the same as on the other screens', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: -DAY, max: 2000 * DAY }), fc.constantFrom(1, 100, 10_000), (most, part) => {
      expect(english.age(0, most / part)).toBe(formatAge(0, most / part));
    }),
  );
});

describe('the check of the catalog', () => {
  const days = { en: '{count, plural, one {# day} other {# days}}', fr: '{count} j' };
  const check = (message, text = '', code = 'say(ICE.days)') =>
    catalogProblems(text, { ICE: { days: message } }, code);
  const stamp = check(days)[0].replace(/.*(?=\/\/)/, '');

  test('passes a whole message, and a table that is used by key', () => {
    expect(check(days, stamp)).toEqual([]);
    expect(check(days, stamp, 'say(ICE[key])')).toEqual([]);
  });

  test.each([
    [{ fr: undefined }, 'ICE.days: "fr" is missing'],
    [{ fr: ' ' }, '"fr" is missing'],
    [{ fr: '{count, plural, one {# jour}}' }, '"fr" is malformed'],
    [{ fr: '{count j' }, '"fr" is malformed'],
    [{ fr: '{nombre} j' }, '"fr" takes {nombre}, but English takes {count}'],
    [{ fr: "d'{count} j" }, 'straight apostrophe'],
    [{ en: '{count} weeks' }, 'its English has changed'],
  ])('refuses %j', (change, problem) => {
    expect(check({ ...days, ...change }, stamp)).toEqual([expect.stringContaining(problem)]);
  });

  test('refuses a select that lacks a case, and a message that nothing uses', () => {
    const select = { en: '{of, select, ice {Ice} other {Water}}', fr: '{of, select, other {Eau}}' };
    expect(check(select)[0]).toContain('English takes {of=ice, of=other}');
    expect(check(days, stamp, "import { ICE } from './ice.ts';\nsay(ICE.daysLeft)")).toEqual([
      'ICE.days: nothing uses it',
    ]);
  });
});
