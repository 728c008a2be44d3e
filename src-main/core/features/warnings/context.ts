import type { Environment } from '#core/base/environment.ts';
import type { SourceClient } from '#core/clients/source-client.ts';
import type { ServiceContext } from '#core/library/reply-cache.ts';

export interface WarningContext extends ServiceContext, Pick<Environment, 'isOffline'> {
  /** Null when the label has the warnings off. */
  nws: SourceClient | null;
}
