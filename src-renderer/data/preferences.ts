import { useQuery } from '@tanstack/react-query';
import type { CallInput } from '#shared/contract.ts';
import type { Preferences } from '#shared/preferences.ts';
import type { UnitSystem } from '#shared/units/systems.ts';
import { useAction } from './actions.ts';
import { queryOf } from './queries.ts';

export function useUnitSystem(): UnitSystem {
  const chosen = useQuery(queryOf('preferences.get')).data?.units;
  return chosen ?? (navigator.language.toLowerCase() === 'en-us' ? 'imperial' : 'metric');
}

export function useThemeChoice(): Preferences['theme'] {
  return useQuery(queryOf('preferences.get')).data?.theme ?? 'system';
}

export function useUpdatePreferences(): (changes: CallInput<'preferences.update'>) => void {
  return useAction('preferences.update', 'There was an error saving your data. Please try again.');
}
