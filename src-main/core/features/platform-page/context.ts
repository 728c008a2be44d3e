import type { PortalClient } from '#core/clients/portal/portal-client.ts';
import type { Collections } from '#core/library/collections.ts';
import type { Library } from '#core/library/library.ts';
import type { ServiceContext } from '#core/library/reply-cache.ts';

export interface PlatformPageContext extends Library, ServiceContext {
  collections: Collections;
  portal: PortalClient;
}
