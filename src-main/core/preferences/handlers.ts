import type { Core } from '../core.ts';
import type { HandlersOf } from '../handlers.ts';

export function preferenceHandlers({ storage: { profile }, emit }: Core): HandlersOf<'preferences'> {
  return {
    'preferences.get': () => profile.preferences(),
    'preferences.update': (changes) => {
      profile.updatePreferences(changes);
      emit({ type: 'changed', what: 'preferences' });
    },
  };
}
