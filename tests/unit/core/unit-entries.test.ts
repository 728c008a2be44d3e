import { expect, test } from 'vitest';
import { choicesOf, withEntries } from '#core/features/account/profile-wire.ts';

test('a profile with more unit choices than Seiche keeps loses none of them', () => {
  const unit_preferences = Array.from({ length: 2500 }, (_, i) => ({
    name: `p${i}`,
    value: 'knots',
    pinned: false,
  }));
  const choices = choicesOf({ unit_preferences });
  expect(Object.keys(choices.parameterUnits)).toHaveLength(2000);
  expect(withEntries(unit_preferences, choices)).toEqual(unit_preferences);
});
