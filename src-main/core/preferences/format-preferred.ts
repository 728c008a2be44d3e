// For text that the core writes itself, such as the tray's, where there is no page to ask for its language.
import type { Series } from '#shared/model.ts';
import type { Preferences } from '#shared/preferences.ts';
import { formatValue } from '#shared/units/format.ts';
import { unitSystemOf, withPreferredUnits } from '#shared/units/preferred.ts';

/** A canonical value as the screens show it. `core.preferences.read()` gives the preferences. */
export function formatPreferred(series: Series, canonicalValue: number, preferences: Preferences): string {
  const system = unitSystemOf(preferences, new Intl.NumberFormat().resolvedOptions().locale);
  return formatValue(withPreferredUnits(series, preferences), canonicalValue, system);
}
