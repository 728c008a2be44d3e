import type { Environment } from '#core/base/environment.ts';
import type { PreferenceKeeper } from '#core/features/preferences/preference-keeper.ts';
import type { Collections } from '#core/library/collections.ts';
import type { Library } from '#core/library/library.ts';
import type { ServiceContext } from '#core/library/reply-cache.ts';

export interface AnalysisContext extends Library, ServiceContext, Pick<Environment, 'launchFlags'> {
  collections: Collections;
  preferences: PreferenceKeeper;
}
