import type { Library } from '#core/library/library.ts';
import type { Storage } from '#core/store/storage.ts';

export interface ExclusionContext extends Library {
  storage: Pick<Storage, 'exclusions'>;
}
