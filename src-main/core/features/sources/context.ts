import type { DownloadContext } from '#core/features/downloads/context.ts';
import type { Storage } from '#core/store/storage.ts';

export interface SourcesContext extends DownloadContext {
  storage: Storage;
  addedSources: {
    add(typed: { name: string; address: string }): Promise<string>;
    refresh(): void;
  };
}
