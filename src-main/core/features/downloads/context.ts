import type { Environment } from '#core/base/environment.ts';
import type { HttpClient } from '#core/base/http/http-client.ts';
import type { ArchivePolicy } from '#core/clients/erddap/erddap-client.ts';
import type { Library } from '#core/library/library.ts';
import type { ReplyCache } from '#core/library/reply-cache.ts';
import type { Storage } from '#core/store/storage.ts';

export interface DownloadContext
  extends Library, Pick<Environment, 'folder' | 'launchFlags' | 'label' | 'fetch' | 'log'> {
  archivePolicy: ArchivePolicy;
  http: HttpClient;
  replies: ReplyCache;
  storage: Storage;
}
