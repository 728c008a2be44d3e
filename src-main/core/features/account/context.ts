import type { Change } from '#shared/contract/call.ts';
import type { Log } from '#core/base/log.ts';
import type { Library } from '#core/library/library.ts';
import type { Storage } from '#core/store/storage.ts';

export interface AccountContext extends Library {
  storage: Storage;
  log: Log;
  announce: (what: Change) => void;
  language: () => string;
}
