import type { Environment } from '#core/base/environment.ts';
import type { HttpClient } from '#core/base/http/http-client.ts';
import type { ReplyCache } from '#core/library/reply-cache.ts';
import type { Storage } from '#core/store/storage.ts';

export interface DatasetContext extends Pick<
  Environment,
  'label' | 'fetch' | 'clock' | 'log' | 'signal' | 'emit' | 'report'
> {
  http: HttpClient;
  replies: ReplyCache;
  storage: Storage;
}
