import type { Environment } from '#core/base/environment.ts';
import type { PreferenceKeeper } from '#core/features/preferences/preference-keeper.ts';
import type { Library } from '#core/library/library.ts';

export type CheckContext = Library & Pick<Environment, 'launchFlags'> & { preferences: PreferenceKeeper };
