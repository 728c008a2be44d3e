// This folder is no source. It fetches from ERDDAP for those that are: GLOS, and the datasets that users add.
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import type { Access } from '#core/base/http/retry.ts';
import type { DatasetInfo } from '#core/clients/erddap/dataset-info.ts';
import type { ErddapClient } from '#core/clients/erddap/erddap-client.ts';

/** Where on an ERDDAP server a source's platforms have their rows. */
export interface Archive {
  /** Null for a platform that has no rows there. With `isDoubted`, an earlier answer will not do. */
  info(platformKey: PlatformKey, access: Access, isDoubted: boolean): Promise<DatasetInfo | null>;
  window: (platformKey: PlatformKey, ...rest: WindowRequest) => ReturnType<ErddapClient['window']>;
  /** From this time on, rows may still be on their way to the server. */
  recentSince: (now: number) => number;
}

type WindowRequest = Parameters<ErddapClient['window']> extends [unknown, ...infer Rest] ? Rest : never;
