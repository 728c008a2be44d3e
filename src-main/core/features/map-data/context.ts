import type { Environment } from '#core/base/environment.ts';
import type { HttpClient } from '#core/base/http/http-client.ts';
import type { PortalClient } from '#core/clients/portal/portal-client.ts';
import type { Catalog } from '#core/library/catalog.ts';
import type { ReplyCache } from '#core/library/reply-cache.ts';
import type { Syncer } from '#core/library/syncer.ts';
import type { Storage } from '#core/store/storage.ts';

export interface MapDataContext extends Pick<
  Environment,
  'lockFolder' | 'label' | 'isSimulated' | 'fetch' | 'clock' | 'log' | 'signal' | 'report'
> {
  catalog: Catalog;
  http: HttpClient;
  portal: PortalClient;
  replies: ReplyCache;
  storage: Storage;
  syncer: Syncer;
}
