import type { Environment } from '#core/base/environment.ts';
import type { HttpClient } from '#core/base/http/http-client.ts';
import type { PortalClient } from '#core/clients/portal/portal-client.ts';
import type { Collections } from '#core/library/collections.ts';
import type { Library } from '#core/library/library.ts';
import type { ReplyCache } from '#core/library/reply-cache.ts';
import type { Storage } from '#core/store/storage.ts';

export interface PlatformPageContext extends Library, Pick<Environment, 'label' | 'fetch'> {
  collections: Collections;
  http: HttpClient;
  portal: PortalClient;
  replies: ReplyCache;
  storage: Storage;
}
