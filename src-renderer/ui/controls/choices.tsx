import type { ReactElement } from 'react';
import type { Period } from '#shared/time/ranges.ts';
import { TEMPERATURE_OF } from '#shared/domain/preferred-units.ts';
import { useThemeChoice, useUnitSystem, useUpdatePreferences } from '#renderer/data/preferences.ts';
import { Segmented } from './segmented.tsx';

export const UNIT_TITLES = { metric: 'Metric', imperial: 'Imperial' };
const THEME_TITLES = { system: 'System', light: 'Light', dark: 'Dark' };
export const PERIOD_TITLES: Record<Period, string> = { '24h': '24 hours', '7d': '7 days', '30d': '30 days' };

/** Choosing a system brings temperature back in line with it. */
export function UnitChoice(): ReactElement {
  const update = useUpdatePreferences();
  return (
    <Segmented
      label="Units"
      options={UNIT_TITLES}
      value={useUnitSystem()}
      onChange={(units) => update({ units, temperature: TEMPERATURE_OF[units] })}
    />
  );
}

export function ThemeChoice(): ReactElement {
  const update = useUpdatePreferences();
  return (
    <Segmented
      label="Theme"
      options={THEME_TITLES}
      value={useThemeChoice()}
      onChange={(theme) => update({ theme })}
    />
  );
}
