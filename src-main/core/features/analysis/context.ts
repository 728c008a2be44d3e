import type { Environment } from '#core/base/environment.ts';
import type { HttpClient } from '#core/base/http/http-client.ts';
import type { PreferenceKeeper } from '#core/features/preferences/preference-keeper.ts';
import type { Collections } from '#core/library/collections.ts';
import type { Library } from '#core/library/library.ts';
import type { ReplyCache } from '#core/library/reply-cache.ts';
import type { Storage } from '#core/store/storage.ts';

export interface AnalysisContext extends Library, Pick<Environment, 'label' | 'fetch' | 'log'> {
  collections: Collections;
  http: HttpClient;
  preferences: PreferenceKeeper;
  replies: ReplyCache;
  storage: Storage;
}
