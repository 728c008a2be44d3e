import type { Environment } from '#core/base/environment.ts';
import type { Catalog } from '#core/library/catalog.ts';
import type { Source } from '#core/sources/source.ts';
import type { Storage } from '#core/store/storage.ts';

export interface KioskContext extends Pick<
  Environment,
  'folder' | 'lockFolder' | 'isOffline' | 'clock' | 'log' | 'signal' | 'emit' | 'report'
> {
  catalog: Catalog;
  sources: readonly Source[];
  storage: Storage;
}
