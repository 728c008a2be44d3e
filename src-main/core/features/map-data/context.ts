import type { Environment } from '#core/base/environment.ts';
import type { PortalClient } from '#core/clients/portal/portal-client.ts';
import type { Catalog } from '#core/library/catalog.ts';
import type { ServiceContext } from '#core/library/reply-cache.ts';
import type { Syncer } from '#core/library/syncer.ts';

export interface MapDataContext extends ServiceContext, Pick<Environment, 'lockFolder' | 'isSimulated'> {
  catalog: Catalog;
  portal: PortalClient;
  syncer: Syncer;
}
