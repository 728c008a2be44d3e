import type { Environment } from '#core/base/environment.ts';
import type { Library } from '#core/library/library.ts';
import type { Syncer } from '#core/library/syncer.ts';
import type { Storage } from '#core/store/storage.ts';

export interface ImportContext
  extends
    Pick<Environment, 'folder' | 'lockFolder' | 'waits'>,
    Pick<Library, 'catalog' | 'observations' | 'clock' | 'signal' | 'emit'> {
  storage: Pick<Storage, 'imports' | 'catalogWriter' | 'seriesRegister'>;
  syncer: Pick<Syncer, 'sync'>;
}
